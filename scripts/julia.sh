# shellcheck shell=bash
# Julia and LLVM 18's headers, which make the toolchain julia-1.12, from conda-forge into .venv.

RATTLER_PACKAGE=py-rattler==0.30.2

# conda_install FOLDER SPEC [--no-deps]
conda_install() {
  local prefix=$PWD/.venv/$1
  shift
  rm -rf "$prefix"
  if have micromamba; then
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
  else
    [[ -d .venv/rattler ]] || pip_install --no-deps --target .venv/rattler "$RATTLER_PACKAGE" || return
    PYTHONPATH=.venv/rattler .venv/bin/python scripts/conda_install.py "$prefix" "$@"
  fi
}

# Whether this function of irforge_passes.bridge.julia finds what it looks for.
worker_finds() {
  PATH=$PATH:$PWD/.venv/bin .venv/bin/python -c \
    "from irforge_passes.bridge import julia; raise SystemExit(not julia.$1())"
}

install_julia() {
  if worker_finds find_julia_llvm; then return; fi
  if ! worker_finds find_julia; then
    say "installing Julia 1.12 into .venv"
    # Its folder holds git, curl and perl too, which must not come onto PATH.
    if conda_install julia julia=1.12; then ln -sf ../julia/bin/julia .venv/bin/julia; fi
  fi
  if worker_finds find_julia && ! worker_finds find_julia_llvm; then
    say "installing LLVM 18's headers into .venv, for the bridge to Julia"
    conda_install llvm-18 llvmdev=18 --no-deps || true
  fi
  worker_finds find_julia_llvm ||
    say "julia-1.12 is missing, and its tests will fail. Install Julia 1.12 and LLVM 18's headers, as docs/toolchains.md says"
}
