name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  # A run on main may be publishing the site.
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Debian has Chromium and the arm64 libraries as plain packages, and fixes the versions of
    # clang-format and clang-tidy. --init reaps the processes that the tests kill.
    container:
      image: debian:12
      options: --init --shm-size=1g
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # For ruff and actionlint, which Debian lacks.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
      - run: make site
        if: github.event_name == 'push'
      - uses: actions/upload-pages-artifact@v4
        if: github.event_name == 'push'
        with:
          path: build/site

  # It needs "GitHub Actions" as the source under the repository's Settings, Pages. Only this job may
  # publish, and it runs none of the project's code.
  publish:
    if: github.event_name == 'push'
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
