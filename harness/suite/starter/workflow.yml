name: Shaders

on: [push, pull_request]

permissions:
  contents: read

env:
  HARNESS_REPOSITORY: {repository}
  HARNESS_REVISION: {revision}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          lfs: true
      - name: Fetch the harness
        run: |
          git clone --quiet -- "$HARNESS_REPOSITORY" "$RUNNER_TEMP/mirrorwind"
          git -C "$RUNNER_TEMP/mirrorwind" checkout --quiet "$HARNESS_REVISION"
      - name: Build it, and compare each case with its reference
        run: |
          "$RUNNER_TEMP/mirrorwind/run" "$PWD/reference-images/suite.toml" --report "$PWD/build/report"
      - name: Keep the report
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: shader-report
          path: build/report
