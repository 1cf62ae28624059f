name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: golang:1.26-bookworm # for Debian's three browsers
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v5
        with:
          path: |
            /go/pkg/mod
            ~/.cache/go-build
          key: go-${{ hashFiles('**/go.sum', '.ci/*') }}
      - run: mkdir /tmp/screenshots && .ci/run -artifacts -outputdir /tmp/screenshots
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: screenshots
          path: /tmp/screenshots

  packages:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the version comes from the tag
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true # for its security fixes
      - run: go run ./build
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: |
            dist/pyramids-*
            dist/SHA256SUMS
