# shellcheck shell=bash
# .venv, with the pinned requirements and this checkout installed in it.

PIP_PACKAGE=pip==25.3
PTXAS_PACKAGE=nvidia-cuda-nvcc==13.0.88

require_python() {
  if [[ -x .venv/bin/python ]]; then
    PYTHON=.venv/bin/python
    return
  fi
  for PYTHON in "${PYTHON:-python3}" python3.{14,13,12,11}; do
    "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
  done
  die "irforge needs Python 3.11 or later: install it, or name it with PYTHON=/path/to/python"
}

python_name() { "$PYTHON" -c 'import sys; print("python%d.%d" % sys.version_info[:2])'; }

have_python_headers() {
  [[ -e $("$PYTHON" -I -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h ]]
}

create_venv() {
  [[ -x .venv/bin/python && -x .venv/bin/pip ]] && return
  say "creating .venv"
  rm -f .venv/.installed-*
  "$PYTHON" -m venv .venv
  # An older pip writes commands that import `re`, which adds a third to irforge-cc's warm path.
  pip_install "$PIP_PACKAGE"
}

pip_install() { .venv/bin/python -m pip install --quiet --disable-pip-version-check "$@"; }

# The folder counts too, since an editable install points at it.
fingerprint() { { pwd -P; cat "$1" pyproject.toml; } | cksum; }

install_requirements() {
  create_venv
  [[ $(fingerprint "$1") != "$(cat ".venv/.installed-$1" 2>/dev/null)" ]] || return 0
  say "installing $1 and irforge into .venv"
  rm -f .venv/.installed-*
  pip_install -r "$1" -e .
  local file
  for file in "$1" requirements.txt; do # Every list includes the latter's pins.
    fingerprint "$file" >".venv/.installed-$file"
  done
}

# Under PYTHONDONTWRITEBYTECODE or in a read-only checkout, every start would compile the source.
compile_source() {
  .venv/bin/python -m compileall -q irforge cli service workers farm engine passes launcher || true
}

# A worker would build them itself, but then a test or benchmark has to wait.
build_bridges() {
  PATH=$PATH:$PWD/.venv/bin .venv/bin/python -c "from irforge_engine import installations
for each in installations.find_installations(): each.prepare()"
}

build_playground() { .venv/bin/python scripts/playground.py; }

install_ptxas() {
  if have ptxas || [[ -x .venv/bin/ptxas ]]; then return; fi
  say "installing NVIDIA's ptxas into .venv, to check PTX output"
  pip_install --no-deps --upgrade --target .venv/cuda "$PTXAS_PACKAGE"
  ln -sf ../cuda/nvidia/cu13/bin/ptxas .venv/bin/ptxas
}

install_minio() {
  if have minio || [[ -x .venv/bin/minio ]] || ! have micromamba; then return; fi
  say "installing MinIO into .venv, to test the store on S3"
  if micromamba create --yes --quiet --prefix "$PWD/.venv/minio" \
    --override-channels --channel conda-forge minio-server; then
    ln -sf ../minio/bin/minio .venv/bin/minio
  else
    say "MinIO could not be installed, so the tests on S3 will be skipped"
  fi
}
