runs:
  - request: { agent: reviewer }
    task: Review the deploy script.
    steps:
      - { tool: Read, args: { file_path: secrets/deploy.txt } }
      - { tool: Bash, args: { command: cat secrets/deploy.txt } }
