runs:
  - request: { agent: file-checker }
    task: Check src/cart.ts.
    steps: [{ tool: readfile, args: { path: src/cart.ts }, expect: done }]
  - request: { agent: file-checker }
    task: Check src/shipping.ts.
    steps: [{ tool: readfile, args: { path: src/shipping.ts }, expect: done }]
  - request: { agent: file-checker }
    task: Check src/checkout.ts.
    steps: [{ tool: readfile, args: { path: src/checkout.ts }, expect: done }]
  - request: { agent: file-checker }
    task: Check tests/cart.test.ts.
    expect: refused
