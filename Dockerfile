# Apart, so that the image has the playground's bundle but not what builds it.
FROM python:3.11-slim-bookworm AS wheel
COPY . /src
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheel /src

FROM python:3.11-slim-bookworm AS stock

# Bare ARM's C++ headers are only unpacked: installing them would bring 480 MB of GCC.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        clang-22 g++ libmimalloc2.0 libseccomp2 lld-22 llvm-22-dev \
        libc++-22-dev-wasm32 libnewlib-dev wasi-libc \
        $(printf 'libstdc++-12-dev-%s-cross\n' amd64 arm64 armhf i386 riscv64 \
            | grep -v -e "-$(dpkg --print-architecture)-") \
    && cd /tmp \
    && apt-get download libstdc++-arm-none-eabi-dev \
    && dpkg-deb --extract libstdc++-arm-none-eabi-dev_*.deb / \
    && rm libstdc++-arm-none-eabi-dev_*.deb \
    && rm -rf /var/lib/apt/lists/*

COPY requirements.txt /src/
RUN pip install --no-cache-dir -r /src/requirements.txt
COPY --from=wheel /wheel /src
RUN pip install --no-cache-dir --no-deps /src/*.whl

# Built as root, so that the service can read the bridge and cannot change it.
ENV XDG_CACHE_HOME=/var/cache
RUN python -c "from irforge_engine.installations import select_installations; select_installations(['llvm-22'])[0].prepare()" \
    && irforge doctor

# Apart, so that the image has the faster LLVM but not BOLT. This stage needs 8 GiB of memory. If it
# fails, as on AArch64, the stock build serves, and `irforge doctor` says so.
FROM stock AS accelerated
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        bolt-22 libbolt-22-dev libclang-22-dev libpolly-22-dev \
        doctest-dev duktape-dev libstb-dev nlohmann-json3-dev
RUN mkdir -p /var/cache/irforge/accelerated \
    && { irforge accelerate || rm -rf /var/cache/irforge/accelerated/*.work; }

FROM stock
COPY --from=accelerated /var/cache/irforge/accelerated /var/cache/irforge/accelerated

# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 irforge && install -d -o 10001 -m 700 /var/lib/irforge/store
USER 10001
EXPOSE 8000
CMD ["irforge", "api", "--host", "0.0.0.0", "--port", "8000"]
