/** Where programs are, who the user is, and how to reach the network. */
const BASICS =
  /^(PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|XDG_\w+_HOME|TMPDIR|TEMP|TMP|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR))$/i;

/** The environment for a program that Muster starts. It is a list of names, so no key gets in. */
export function childEnvironment(alsoKeep?: RegExp): Record<string, string> {
  const names = Object.keys(process.env).filter(
    (name) => BASICS.test(name) || alsoKeep?.test(name),
  );
  return Object.fromEntries(names.map((name) => [name, process.env[name] ?? ""]));
}
