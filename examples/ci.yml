# A GitHub Actions job that builds on a farm, and fails if a loop stops vectorizing or a hot call
# stops inlining. head/.irforge-accept.toml lists the losses to let pass. The runner has clang-22,
# CMake, Ninja and Python 3.11, and can reach the farm. Only the last step needs irforge installed.
name: build
on: pull_request
jobs:
  build:
    runs-on: self-hosted
    env:
      IRFORGE_URL: ${{ vars.IRFORGE_URL }}
      IRFORGE_API_KEY: ${{ secrets.IRFORGE_API_KEY }}
      IRFORGE_STRICT: "1"
    steps:
      - uses: actions/checkout@v4
        with: { ref: "${{ github.base_ref }}", path: base }
      - uses: actions/checkout@v4
        with: { path: head }
      - name: Fetch the launcher
        run: curl -fsSO $IRFORGE_URL/irforge-cc && chmod +x irforge-cc
      - name: Build both revisions
        run: |
          for side in base head; do
            rm -rf $side-build $side-remarks
            cmake -S $side -B $side-build -G Ninja -DCMAKE_BUILD_TYPE=Release \
              -DCMAKE_C_COMPILER=clang-22 -DCMAKE_C_COMPILER_LAUNCHER=$PWD/irforge-cc
            IRFORGE_REMARKS=$PWD/$side-remarks cmake --build $side-build
          done
          ./irforge-cc --stats
      - name: Compare their remarks
        run: irforge remarks diff base-remarks head-remarks
