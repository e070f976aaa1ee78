/** Ends a request with an error status. `details` join the message in the JSON body. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }
}
