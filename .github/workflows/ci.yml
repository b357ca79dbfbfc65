name: CI

# A branch is checked through its pull request, so that each job runs once.
on:
  push:
    branches: [main]
  pull_request:

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: stable

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      # Pinned, so that a new Rust's new lints cannot fail the job. The tests run on stable.
      LINT_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable 1.56 --profile minimal
      - run: rustup toolchain install "$LINT_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Set `blocking` to true for each system once its job has passed.
          - { os: windows-latest, blocking: false }
          - { os: macos-latest, blocking: false }
    runs-on: ${{ matrix.os }}
    continue-on-error: ${{ !matrix.blocking }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --workspace --locked --no-fail-fast
