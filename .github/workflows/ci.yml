name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          # The tests clone this checkout, and install the game from it.
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Tests in a real window too, ruff and mypy
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Install
        if: runner.os != 'Linux'
        run: python -m pip install -e ".[dev]"
      - name: Tests
        if: runner.os != 'Linux'
        run: python -m pytest -n 2

  build:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # A Linux program needs a C library at least as new as the one it was built on.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[build]"
      - run: python -m tools.build
      - uses: actions/upload-artifact@v6
        with:
          name: caribbean-stud-${{ runner.os }}
          path: dist/*
          if-no-files-found: error
