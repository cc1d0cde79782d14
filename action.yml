name: Telo conformance
description: Run the Telo conformance suite on a runtime, and fail unless it conforms or is as its baseline says.
inputs:
  runtime:
    description: The command line of the runtime's adapter.
    required: true
  baseline:
    description: A baseline file.
    default: ""
  shard:
    description: The part of the suite to run, as I/N.
    default: ""
  jobs:
    description: How many processes of the runtime to use. By default the cores, if its hello says `parallel`, or else 1.
    default: ""
  timeout:
    description: Seconds to wait for the hello, and for each reply.
    default: "10"
  report:
    description: Where to write the JSON report.
    default: telo-conform.json
runs:
  using: composite
  steps:
    - name: Build telo-conform
      shell: bash
      run: node "$GITHUB_ACTION_PATH/tools/build/ensure.mjs" "$GITHUB_ACTION_PATH/dist"
    - name: Run the suite
      shell: bash
      # Inputs go through the environment, so that none is read as shell code.
      env:
        INPUT_RUNTIME: ${{ inputs.runtime }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_JOBS: ${{ inputs.jobs }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_REPORT: ${{ inputs.report }}
      run: |
        args=(--runtime "$INPUT_RUNTIME" --timeout "$INPUT_TIMEOUT")
        args+=(--reporter github --reporter "json=$INPUT_REPORT")
        if [ -n "$INPUT_BASELINE" ]; then args+=(--baseline "$INPUT_BASELINE"); fi
        if [ -n "$INPUT_JOBS" ]; then args+=(--jobs "$INPUT_JOBS"); fi
        if [ -n "$INPUT_SHARD" ]; then args+=(--shard "$INPUT_SHARD"); fi
        node "$GITHUB_ACTION_PATH/dist/telo-conform.js" "${args[@]}"
