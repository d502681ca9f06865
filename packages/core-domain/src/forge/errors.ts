export interface ForgeErrorOptions extends ErrorOptions {
  status?: number;
}

/** A forge call failed. The message names the call and the cause, and never holds the token. */
export class ForgeError extends Error {
  override readonly name: string = "ForgeError";
  /** The HTTP status, if there was an answer. */
  readonly status: number | undefined;

  constructor(message: string, options: ForgeErrorOptions = {}) {
    super(message, options);
    this.status = options.status;
  }
}

/** The token is wrong, expired or revoked. */
export class ForgeAuthError extends ForgeError {
  override readonly name = "ForgeAuthError";
}

/** The token's role or scope does not allow this. */
export class ForgePermissionError extends ForgeError {
  override readonly name = "ForgePermissionError";
}

/** It does not exist, or the token may not know that it does. */
export class ForgeNotFoundError extends ForgeError {
  override readonly name = "ForgeNotFoundError";
}

/** The forge understood the request and refused it: bad input, or a conflict with its state. */
export class ForgeRejectedError extends ForgeError {
  override readonly name = "ForgeRejectedError";
}

/** Still limited after waiting as told, or told to wait longer than is reasonable. */
export class ForgeRateLimitError extends ForgeError {
  override readonly name = "ForgeRateLimitError";
  readonly retryAfterMs: number;

  constructor(message: string, options: ForgeErrorOptions & { retryAfterMs: number }) {
    super(message, options);
    this.retryAfterMs = options.retryAfterMs;
  }
}

/** No answer, or a server error. A write may have been stored all the same. */
export class ForgeUnavailableError extends ForgeError {
  override readonly name = "ForgeUnavailableError";
}

/** This forge cannot do it, whatever the token. */
export class ForgeUnsupportedError extends ForgeError {
  override readonly name = "ForgeUnsupportedError";
}

/** For `.catch`: turns "not found" into `undefined`. */
export function ifMissing(error: unknown): undefined {
  if (error instanceof ForgeNotFoundError) return undefined;
  throw error;
}
