# Builds the site, tests it, and publishes it only if the tests pass.
# In the repository's settings, Pages must have GitHub Actions as its source.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Ubuntu's binaryen is too old for the site's module. build-site looks in target/tools/bin.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - name: Install the tools
        run: |
          rustup update stable && rustup default stable
          rustup target add wasm32-unknown-unknown
          sudo apt-get update && sudo apt-get install --yes clang llvm
          "$RUNNER_TEMP/bin/micromamba" create --yes --prefix "$PWD/target/tools" --channel conda-forge binaryen==121
          npm ci --prefix web
      - run: cargo test --locked
      - run: packaging/build-site target/site
      # The runner has Chrome, but not the Firefox ESR that the other tests need.
      - name: Test the files that will be published
        run: npm test --prefix web -- --project chromium-site
        env:
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
