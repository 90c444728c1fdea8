name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      # Ubuntu's AppArmor rules allow the sandbox of this browser, not that of the runner's Chromium.
      CHROME: google-chrome
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # a build is named after its tag
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: .tools
          key: tools-${{ runner.os }}-${{ hashFiles('Makefile', 'go.mod') }}
      # The runner comes with Chrome, Firefox and geckodriver.
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb xauth
      - run: .ci/run
      - run: make build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
