name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      gpu:
        description: Also run on a self-hosted GPU runner
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run

  gpu:
    if: github.event_name == 'workflow_dispatch' && inputs.gpu
    runs-on: [self-hosted, linux]
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install
        run: python3 -m venv .venv && .venv/bin/pip install -e '.[test,torch]'
      - name: Test, tune and compare with cuDNN, in one long call
        run: .venv/bin/python benchmarks/gpu_run.py results --seconds 2700
      - name: Check the tables on the card
        if: ${{ !cancelled() }}
        run: .venv/bin/convtune check tables --device cuda --junit results/check.xml
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: gpu-results
          path: results
