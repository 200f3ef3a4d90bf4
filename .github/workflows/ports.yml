name: Windows and Arm under Wine and qemu

on:
  schedule:
    - cron: "47 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ports:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update
      - run: >
          sudo apt-get install --yes --no-install-recommends wine wine64 gcc-mingw-w64-x86-64-win32
          qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
      - run: cargo run --package cuspan-ports
