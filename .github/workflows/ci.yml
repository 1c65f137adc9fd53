name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  run:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: references, image: "debian:12", command: "" }
          - { name: references-ubuntu, image: "ubuntu:24.04", command: "" }
          - { name: test, image: "debian:12", command: test }
          - { name: test-debian-13, image: "debian:13", command: test }
          - { name: engine-test, image: "debian:12", command: engine-test }
          - { name: browser-test, image: "debian:12", command: browser-test }
          - { name: package-test, image: "debian:12", command: package-test }
          - { name: fuzz, image: "debian:12", command: fuzz }
          - { name: lint, image: "debian:12", command: lint }
          - { name: sanitize, image: "debian:12", command: sanitize }
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: ${{ matrix.image }}
      # The engine's sandbox and mmdebstrap make namespaces and mounts.
      options: ${{ matrix.command == 'engine-test' && '--privileged' || '--init' }}
    steps:
      - name: Install git, so that the checkout is a repository
        run: |
          apt-get update && apt-get install --yes --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
      - name: Install micromamba, which fetches actionlint
        if: matrix.command == 'lint'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: ./run ${{ matrix.command }}
      - name: Keep the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          if-no-files-found: ignore
          path: |
            build/report/
            build/fuzz/crash-*
            build/engine-test/*[0-9]/*.png
            build/engine-test/*[0-9]/*.log
