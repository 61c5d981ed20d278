name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    container: debian:bookworm # Ubuntu has no chromium-headless-shell
    timeout-minutes: 30
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates git python3-venv
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the tests open what the earlier releases stored
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  laptops:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m tools page
      - run: python -m tools marks
      - run: python -m tools test tests/engine
