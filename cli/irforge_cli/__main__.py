import sys

from irforge_cli.main import main

sys.exit(main())
