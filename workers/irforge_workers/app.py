"""The farm of IRFORGE_REDIS_URL for Celery's own tools: `celery -A irforge_workers.app status`."""

from irforge_farm.jobs.broker import create_app
from irforge_farm.settings import Settings

app = create_app(Settings().redis_url)
