# shellcheck shell=bash
# Debian packages. Each missing_* function prints a line for each thing that is not there:
# the package, and then what it is for.

LLVM_MAJORS=(22 21 20 19)

have_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -F "$1" >/dev/null; }

have_llvm() {
  local config
  for config in "llvm-config-$1" llvm-config; do
    have "$config" && [[ $("$config" --version) == "$1".* ]] &&
      [[ -e $("$config" --includedir)/llvm/Passes/PassBuilder.h ]] && return
  done
  return 1
}

have_clang_runtimes() {
  have "clang-$1" && compgen -G "$("clang-$1" -print-resource-dir)/lib/*/libclang_rt.asan*" >/dev/null
}

# Those of the packages that apt can install, in order.
available() {
  have apt-cache || return 0
  LC_ALL=C apt-cache policy "$@" 2>/dev/null |
    awk '/^[^ ]/ { sub(/:$/, ""); name = $0 } /Candidate: [^(]/ { print name }'
}

# The newest LLVM that is installed or that apt offers. Failing both, the one to ask for.
llvm_major() {
  local major offered
  for major in "${LLVM_MAJORS[@]}"; do
    if have_llvm "$major"; then echo "$major"; return; fi
    # shellcheck disable=SC2046
    : "${offered=$(available $(printf 'llvm-%s-dev ' "${LLVM_MAJORS[@]}"))}"
    if [[ $offered == *llvm-$major-dev* ]]; then echo "$major"; return; fi
  done
  echo "${LLVM_MAJORS[0]}"
}

missing_for_venv() {
  [[ -x .venv/bin/pip ]] || "$PYTHON" -c 'import ensurepip' 2>/dev/null ||
    echo "$(python_name)-venv creates .venv"
}

missing_to_lint() {
  missing_for_venv
  have luacheck || echo "lua-check lints the scripts that run in Redis"
}

# The version of GCC that apt would install.
gcc_major() {
  local offered
  offered=$(LC_ALL=C apt-cache depends g++ 2>/dev/null | sed -n 's/.*Depends: g++-\([0-9]*\)$/\1/p')
  echo "${offered:-12}"
}

# The C and C++ libraries of other targets. Each of GCC's brings its C library.
missing_headers() {
  local names gnu gcc
  for names in x86_64-linux-gnu:amd64 aarch64-linux-gnu:arm64 riscv64-linux-gnu:riscv64 \
    i686-linux-gnu:i386 arm-linux-gnueabihf:armhf; do
    gnu=${names%:*}
    [[ -d /usr/$gnu/include/c++ || $gnu == "$HOSTTYPE"-* ]] ||
      echo "libstdc++-${gcc:=$(gcc_major)}-dev-${names#*:}-cross has the headers for $gnu"
  done
  [[ -e /usr/include/newlib/stdio.h ]] || echo "libnewlib-dev has C's headers for bare ARM"
  [[ -d /usr/include/newlib/c++ ]] || echo "libstdc++-arm-none-eabi-dev has C++'s for bare ARM"
  [[ -e /usr/include/wasm32-wasi/stdio.h ]] || echo "wasi-libc has C's headers for WebAssembly"
  [[ -d /usr/include/wasm32-wasi/c++/v1 ]] || echo "libc++-$1-dev-wasm32 has C++'s for WebAssembly"
}

missing_to_run() {
  local llvm
  llvm=$(llvm_major)
  missing_for_venv
  have redis-server || echo "redis-server holds the queue and the cache"
  have_llvm "$llvm" || echo "llvm-$llvm-dev is the compiler; without it, llvmlite serves a subset"
  have "clang-$llvm" || echo "clang-$llvm makes IR from C and C++"
  have "ld.lld-$llvm" || echo "lld-$llvm links the objects"
  have g++ || echo "g++ builds the bridge to LLVM"
  have_python_headers || echo "$(python_name)-dev has the headers that the bridge needs"
  have_library libseccomp.so.2 || echo "libseccomp2 confines each job"
  have_library libmimalloc.so.2 || echo "libmimalloc2.0 makes LLVM a little faster"
  missing_headers "$llvm"
}

missing_for_real_programs() {
  local llvm
  llvm=$(llvm_major)
  missing_to_run
  have npm || echo "npm fetches SQLite's source"
  [[ -d /usr/src/googletest ]] || echo "googletest is a C++ program to compile"
  have rustc || echo "rustc writes Rust bitcode"
  have cargo || echo "cargo builds the Rust recipe"
  have cmake || echo "cmake builds GoogleTest"
  have ninja || echo "ninja-build runs CMake's and Meson's builds"
  have ccache || echo "ccache is a peer, and pairs with the launcher"
  have chromium-headless-shell || echo "chromium-headless-shell drives the playground"
  have qemu-aarch64 || echo "qemu-user runs code for other processors"
  compgen -G "/usr/lib/llvm-$llvm/lib/clang/*/lib/*wasi*" >/dev/null ||
    echo "libclang-rt-$llvm-dev-wasm32 links programs for WebAssembly"
}

missing_to_test() {
  local llvm
  llvm=$(llvm_major)
  missing_for_real_programs
  have_clang_runtimes "$llvm" || echo "libclang-rt-$llvm-dev links ASan and coverage builds"
  have_llvm 19 || [[ $(llvm_major) == 19 ]] || echo "llvm-19-dev is the oldest supported LLVM"
  have clang-19 || [[ $(llvm_major) == 19 ]] || echo "clang-19 writes older bitcode"
  have ld.lld-19 || [[ $(llvm_major) == 19 ]] || echo "lld-19 joins split objects on LLVM 19"
  have aarch64-linux-gnu-as || echo "binutils-aarch64-linux-gnu assembles AArch64 output"
  have firefox-esr || echo "firefox-esr is the playground's second browser"
  PATH=$PATH:/usr/sbin have haproxy || echo "haproxy serves the playground under a path prefix"
  have csmith || echo "csmith writes programs to shrink"
  [[ -d /usr/include/csmith ]] || echo "libcsmith-dev has their header"
  have gdb || echo "gdb reads the debug info of split objects"
  have meson || echo "meson builds a recipe"
  have curl || echo "curl runs the manual's examples"
  have jq || echo "jq reads their answers"
  have openssl || echo "openssl makes the certificate for the manual's Redis"
}

missing_to_accelerate() {
  local llvm
  llvm=$(llvm_major)
  missing_to_run
  have "llvm-bolt-$llvm" || echo "bolt-$llvm lays LLVM's code out anew"
  [[ -e /usr/lib/llvm-$llvm/lib/libbolt_rt_instr.a ]] || echo "libbolt-$llvm-dev counts what runs"
  [[ -e /usr/lib/llvm-$llvm/lib/libclangSema.a ]] || echo "libclang-$llvm-dev has clang's archives"
  [[ -e /usr/lib/llvm-$llvm/lib/libPolly.a ]] || echo "libpolly-$llvm-dev has Polly's"
  [[ -d /usr/include/stb ]] || echo "libstb-dev is C to train and check on"
  [[ -e /usr/share/duktape/duktape.c ]] || echo "duktape-dev is C to train on"
  [[ -d /usr/include/doctest ]] || echo "doctest-dev is C++ to train on"
  [[ -d /usr/include/nlohmann ]] || echo "nlohmann-json3-dev is C++ to train on"
}

missing_to_bench() {
  { missing_for_real_programs; missing_to_accelerate; } | awk '!seen[$0]++'
  have distccd || echo "distcc is a peer"
  have distcc-pump || echo "distcc-pump is its mode that preprocesses remotely"
  compgen -G "/usr/share/cargo/registry/aho-corasick-*" >/dev/null ||
    echo "librust-regex+default-dev is Rust code to link"
  have wrk || echo "wrk generates HTTP load"
}

# Install what the function $1 reports. What cannot be had is explained, and is not fatal.
install_missing() {
  local missing unobtainable=.venv/.unobtainable-$1
  missing=$("$1")
  [[ $missing ]] || return 0
  # Asking apt again for what it did not have would slow every start, so that waits a day.
  [[ "$(date +%F) $missing" != "$(cat "$unobtainable" 2>/dev/null)" ]] || return 0

  say "these system packages are missing:"
  sed 's/^/  /' <<<"$missing" >&2
  if ! have apt-get; then
    say "there is no apt-get here: install the same with your package manager. Going on without"
    return
  fi
  local as_root=()
  if [[ $(id -u) != 0 ]]; then
    as_root=(sudo)
    if ! have sudo || ! sudo true; then
      say "installing needs root, and sudo did not grant it. Going on without; as root, run:"
      say "  apt-get install $(sed 's/ .*//' <<<"$missing" | xargs)"
      return
    fi
  fi

  say "running apt-get update"
  local packages=()
  "${as_root[@]}" apt-get update -qq || say "going on with the package lists as they are"
  # Asked again, since the new lists may offer another LLVM.
  # shellcheck disable=SC2046
  mapfile -t packages < <(available $("$1" | sed 's/ .*//'))
  if ((${#packages[@]})); then
    say "running apt-get install ${packages[*]}"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
      --no-install-recommends -o DPkg::Lock::Timeout=120 "${packages[@]}" ||
      die "apt-get could not install ${packages[*]}"
  fi

  missing=$("$1")
  if [[ $missing ]]; then
    say "these are still missing, so going on without:"
    sed 's/^/  /' <<<"$missing" >&2
    if have redis-server; then # Without it nothing starts, so the next try must ask again.
      mkdir -p .venv
      echo "$(date +%F) $missing" >"$unobtainable"
    fi
  fi
}
