/** Values for `Set-Cookie`. */
export type Cookies = string[];

/** A visit to a forge's OAuth pages: to sign in, or to link an account for this user. */
interface Flow {
  forgeId: string;
  linkFor?: string | undefined;
}

/** Passwords, sessions and the state of OAuth flows. */
export interface Auth {
  hashPassword(password: string): Promise<string>;
  /** Undefined if the email or the password is wrong. */
  signIn(credentials: { email: string; password: string }): Promise<Cookies | undefined>;
  startSession(userId: string): Promise<Cookies>;
  userIdOf(headers: Headers): Promise<string | undefined>;
  signOut(headers: Headers): Promise<Cookies>;
  beginFlow(flow: Flow): Promise<{ state: string; codeVerifier: string; cookies: Cookies }>;
  /** Undefined unless this browser began it, within the last ten minutes. */
  resumeFlow(
    headers: Headers,
    state: string,
  ): Promise<(Flow & { codeVerifier: string; cookies: Cookies }) | undefined>;
}
