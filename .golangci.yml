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
        # Within grader: the record and plumbing, then submissions and reports, then one package for each command.
        grader-base:
          list-mode: lax
          files:
            - "${base-path}/grader/internal/archive/**"
            - "${base-path}/grader/internal/scratch/**"
            - "${base-path}/grader/internal/sheet/**"
            - "${base-path}/grader/internal/files/**"
            - "${base-path}/grader/internal/result/**"
          deny:
            - {pkg: github.com/trenta/trenta/grader/internal/class, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/site, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/submission, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/report, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/watch, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/tournament, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/search, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/gradebook, desc: imports run one way}
        grader-middle:
          list-mode: lax
          files:
            - "${base-path}/grader/internal/class/**"
            - "${base-path}/grader/internal/site/**"
            - "${base-path}/grader/internal/submission/**"
            - "${base-path}/grader/internal/report/**"
          deny:
            - {pkg: github.com/trenta/trenta/grader/internal/watch, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/tournament, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/search, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/gradebook, desc: imports run one way}
        grader-view:
          list-mode: lax
          files:
            - "${base-path}/grader/internal/report/view/**"
          deny:
            - {pkg: github.com/trenta/trenta/grader/internal/report/text, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/report/pages, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/grader/internal/submission, desc: imports run one way}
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
