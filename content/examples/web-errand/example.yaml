title: A web errand that stops at payment
outcome: >-
  It reads the prices and is stopped at the payment page. That stop is documented; in Neox’s
  source only the prompt asks for it.
shelf: starter
order: 100
topics: [tools]
host: neox
view: sandbox
open: .neox/agents/buyer.md
mock: shop@1
expect:
  loads:
    neox:
      .neox/agents/buyer.md: "Loads as `buyer`: can read, write and reach the network, cannot run commands"
  findings: []
