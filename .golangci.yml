version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - nolintlint
    - unconvert
    - unparam
  settings:
    # Imports run one way: cmd, grader, conformance, fuzz, engine.
    depguard:
      rules:
        engine:
          list-mode: lax
          files: ["${base-path}/engine/**"]
          deny:
            - {pkg: github.com/trenta/trenta/fuzz, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/cmd, desc: imports run one way}
        fuzz:
          list-mode: lax
          files: ["${base-path}/fuzz/**"]
          deny:
            - {pkg: github.com/trenta/trenta/conformance, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/cmd, desc: imports run one way}
        conformance:
          list-mode: lax
          files: ["${base-path}/conformance/**"]
          deny:
            - {pkg: github.com/trenta/trenta/grader, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/cmd, desc: imports run one way}
        grader:
          list-mode: lax
          files: ["${base-path}/grader/**"]
          deny:
            - {pkg: github.com/trenta/trenta/cmd, desc: imports run one way}
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
