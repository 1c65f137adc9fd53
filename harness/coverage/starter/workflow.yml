name: Shaders

on: [push, pull_request]

permissions:
  contents: read

env:
  HARNESS_REPOSITORY: "@REPOSITORY@"
  HARNESS_REVISION: "@REVISION@"
  # Paths from the top of the repository. TECHNIQUES has a file or a folder a line.
  TECHNIQUES: "@TECHNIQUES@"
  SUITE: "@SUITE@"

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          lfs: true

      - name: Fetch the harness's sources
        id: sources
        run: |
          git clone --quiet -- "$HARNESS_REPOSITORY" "$RUNNER_TEMP/mirrorwind"
          cd "$RUNNER_TEMP/mirrorwind"
          git checkout --quiet "$HARNESS_REVISION" --
          echo "key=omwfx-harness-ubuntu-24.04-$(uname -m)-$(git rev-parse HEAD)" >>"$GITHUB_OUTPUT"

      - name: Take the built harness from the cache
        id: cache
        uses: actions/cache/restore@v6
        with:
          path: ${{ runner.temp }}/harness
          key: ${{ steps.sources.outputs.key }}

      - name: Build the harness
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          "$RUNNER_TEMP/mirrorwind/run" bundle "$RUNNER_TEMP/harness"

      # Saved here, so that a run with a failing shader keeps it too.
      - name: Put it in the cache
        if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/cache/save@v6
        with:
          path: ${{ runner.temp }}/harness
          key: ${{ steps.sources.outputs.key }}

      - name: Compile the techniques as every player's machine would
        id: check
        run: |
          mapfile -t techniques < <(printf %s "$TECHNIQUES")
          "$RUNNER_TEMP/harness/omwfx-harness" check -- "${techniques[@]}"

      - name: Compare each case with its reference
        if: ${{ !cancelled() && steps.check.outcome != 'skipped' }}
        run: |
          "$RUNNER_TEMP/harness/omwfx-harness" test --report "$RUNNER_TEMP/report" -- "$SUITE"

      - name: Keep the report
        if: ${{ !cancelled() && steps.check.outcome != 'skipped' }}
        uses: actions/upload-artifact@v7
        with:
          name: shader-report
          path: ${{ runner.temp }}/report
