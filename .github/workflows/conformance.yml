# Compares Rolecall with the latest release of each host, so that a change in one shows within a week.
name: Conformance

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  latest:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Install bubblewrap, and let it make namespaces on this runner
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci --ignore-scripts
      - name: Move each host to its latest release
        working-directory: test/conformance
        run: jq -r '.dependencies | keys[] | . + "@latest"' package.json | xargs npm install --ignore-scripts --save-exact
      - run: npm run conformance
      - if: always()
        run: git diff content/conformance.json
