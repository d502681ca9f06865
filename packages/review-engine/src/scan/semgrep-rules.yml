# Each hit is only a candidate: the verifier decides whether outside input can reach it.
# A message's first sentence becomes the finding's title.
rules:
  - id: muster.script.code-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: &code-injection >-
      Text built at run time is run as code. Whoever controls part of that text can run anything
      with this process's rights.
    patterns:
      - pattern-either:
          - pattern: eval($CODE)
          - pattern: new Function(..., $CODE)
      - pattern-not: eval("...")
      - pattern-not: new Function(..., "...")

  - id: muster.script.shell-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: &shell-injection >-
      A shell command is built from run-time values. A value such as `x; rm -rf ~` runs as a second
      command. Pass the arguments as a list, with no shell.
    patterns:
      - pattern-either:
          - pattern: $RUN(`...${$VALUE}...`, ...)
          - pattern: $RUN($TEXT + $VALUE, ...)
      - pattern-not: $RUN("...", ...)
      - metavariable-regex: { metavariable: $RUN, regex: '^((child_process|cp)\.)?exec(Sync)?$' }

  - id: muster.script.sql-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: &sql-injection >-
      An SQL statement is built from run-time values. A value such as `' OR 1=1 --` changes the
      statement. Bind values as parameters.
    patterns:
      - pattern-either:
          - pattern: $DB.query(`...${$VALUE}...`, ...)
          - pattern: $DB.query($TEXT + $VALUE, ...)
      - pattern-not: $DB.query("...", ...)

  - id: muster.script.tls-check-off
    languages: [javascript, typescript]
    severity: WARNING
    message: &tls-check-off >-
      The server's certificate is not checked. Anyone on the network path can read and alter this
      connection.
    pattern: "({ rejectUnauthorized: false })"

  - id: muster.python.code-injection
    languages: [python]
    severity: ERROR
    message: *code-injection
    patterns:
      - pattern-either:
          - pattern: eval(...)
          - pattern: exec(...)
      - pattern-not: $RUN("...", ...)

  - id: muster.python.shell-injection
    languages: [python]
    severity: ERROR
    message: *shell-injection
    patterns:
      - pattern-either:
          - pattern: os.system(...)
          - pattern: subprocess.$RUN(..., shell=True, ...)
      - pattern-not: $ANY("...", ...)

  - id: muster.python.sql-injection
    languages: [python]
    severity: ERROR
    message: *sql-injection
    patterns:
      - pattern-either:
          - pattern: $DB.execute(f"...{$VALUE}...", ...)
          - pattern: $DB.execute("..." % $VALUE, ...)
          - pattern: $DB.execute($TEXT + $VALUE, ...)
          - pattern: $DB.execute("...".format(...), ...)
      - pattern-not: $DB.execute("...", ...)

  - id: muster.python.unsafe-deserialization
    languages: [python]
    severity: ERROR
    message: >-
      Data is loaded in a format that can run code. A crafted payload runs as it is loaded. Use JSON
      or a safe loader.
    pattern-either:
      - pattern: pickle.loads(...)
      - pattern: yaml.unsafe_load(...)
      - pattern: yaml.load($DATA, Loader=yaml.Loader)

  - id: muster.python.tls-check-off
    languages: [python]
    severity: WARNING
    message: *tls-check-off
    pattern: requests.$SEND(..., verify=False, ...)

  - id: muster.go.sql-injection
    languages: [go]
    severity: ERROR
    message: *sql-injection
    patterns:
      - pattern: $DB.$RUN(..., fmt.Sprintf(...), ...)
      - pattern-not: $DB.$RUN(..., "...", ..., fmt.Sprintf(...), ...)
      - metavariable-regex: { metavariable: $RUN, regex: "^(Query(Row)?|Exec)(Context)?$" }

  - id: muster.go.tls-check-off
    languages: [go]
    severity: WARNING
    message: *tls-check-off
    pattern: "tls.Config{..., InsecureSkipVerify: true, ...}"

  - id: muster.java.sql-injection
    languages: [java]
    severity: ERROR
    message: *sql-injection
    patterns:
      - pattern: $DB.$RUN($TEXT + $VALUE, ...)
      - pattern-not: $DB.$RUN("...", ...)
      - metavariable-regex:
          { metavariable: $RUN, regex: "^(execute(Query|Update)|prepareStatement)$" }

  - id: muster.c.unbounded-copy
    languages: [c]
    severity: WARNING
    message: >-
      Bytes are copied with no bound. Input longer than the buffer overwrites the memory after it.
    patterns:
      - pattern-either:
          - pattern: gets(...)
          - pattern: strcpy(...)
          - pattern: strcat(...)
      - pattern-not: strcpy($TO, "...")

  - id: muster.php.code-injection
    languages: [php]
    severity: ERROR
    message: *code-injection
    patterns:
      - pattern: eval(...)
      - pattern-not: eval('...')

  - id: muster.ruby.code-injection
    languages: [ruby]
    severity: ERROR
    message: *code-injection
    patterns:
      - pattern: eval(...)
      - pattern-not: eval("...")
