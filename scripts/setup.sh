#!/usr/bin/env bash
# Set up what a make target needs. When all is there, this does nothing and takes no time.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/system-packages.sh
source scripts/python-environment.sh
source scripts/julia.sh

say() { echo "setup: $*" >&2; }
die() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null; }

goal=${1:?usage: scripts/setup.sh run|lint|test|bench|accelerate|julia|lock}
require_python
case $goal in
  run)
    install_missing missing_to_run
    have redis-server || die "irforge serve needs redis-server: install it, then try again"
    install_requirements requirements.txt
    compile_source
    build_playground || say "the playground did not build, so only the API is served"
    ;;
  lint)
    install_missing missing_to_lint
    install_requirements requirements-dev.txt
    ;;
  test | bench)
    install_missing "missing_to_$goal"
    install_requirements requirements-dev.txt
    compile_source
    install_ptxas
    install_minio
    install_julia
    build_bridges
    build_playground
    ;;
  accelerate)
    install_missing missing_to_accelerate
    install_requirements requirements.txt
    ;;
  julia)
    install_missing missing_to_run
    install_requirements requirements.txt
    install_julia
    worker_finds find_julia_llvm
    ;;
  lock)
    install_missing missing_for_venv
    create_venv
    [[ -x .venv/bin/uv ]] || pip_install uv
    ;;
  *) die "unknown goal: $goal" ;;
esac
