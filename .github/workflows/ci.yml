# Tests every push and pull request, and publishes the page from main once the tests pass.
# In the repository's settings, set the source of Pages to "GitHub Actions".
name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v5
        with:
          path: ~/.cache/prime-games
          key: tools-${{ hashFiles('scripts/toolchain.mjs', 'Cargo.lock') }}
          restore-keys: tools-
      # The runner has Chrome and Firefox. The tests call apt only as root.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb xauth dbus-x11
      - run: .ci/run
      - run: npm run site
      - uses: actions/upload-pages-artifact@v5
        if: github.ref == 'refs/heads/main'
        with:
          path: site

  deploy:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
