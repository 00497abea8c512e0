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
        # Within conformance, in the order of the picture in docs/architecture.md.
        conformance-base:
          list-mode: lax
          files:
            - "${base-path}/conformance/internal/wire/**"
            - "${base-path}/conformance/internal/sandbox/**"
            - "${base-path}/conformance/internal/verdict/**"
            - "${base-path}/conformance/internal/options/**"
            - "${base-path}/conformance/internal/blame/**"
            - "${base-path}/conformance/internal/suspect/**"
            - "${base-path}/conformance/internal/expr/**"
            - "${base-path}/conformance/internal/law/**"
            - "${base-path}/conformance/internal/suite/**"
            - "${base-path}/conformance/internal/manifest/**"
            - "${base-path}/conformance/internal/script/**"
            - "${base-path}/conformance/internal/outline/**"
            - "${base-path}/conformance/internal/draws/**"
            - "${base-path}/conformance/internal/snapshot/**"
            - "!$test"
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/assignment, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/target, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/launch, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/reference, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/plan, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/attempt, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/player, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/calibrate, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/explain, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/exam, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/counterexample, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/record, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/scaffold, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/bundle, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/session, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/doctor, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/derive, desc: imports run one way}
        conformance-assignment:
          list-mode: lax
          files:
            - "${base-path}/conformance/internal/assignment/**"
            - "!$test"
          allow: [github.com/trenta/trenta/conformance/internal/target/c/cheader] # a leaf, by which suites are checked against a header
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/target, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/launch, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/reference, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/plan, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/attempt, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/player, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/calibrate, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/explain, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/exam, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/counterexample, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/record, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/scaffold, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/bundle, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/session, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/doctor, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/derive, desc: imports run one way}
        conformance-target:
          list-mode: lax
          files:
            - "${base-path}/conformance/internal/target/**"
            - "!$test"
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/launch, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/reference, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/plan, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/attempt, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/player, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/calibrate, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/explain, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/exam, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/counterexample, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/record, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/scaffold, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/bundle, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/session, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/doctor, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/derive, desc: imports run one way}
        conformance-launch:
          list-mode: lax
          files:
            - "${base-path}/conformance/internal/launch/**"
            - "!$test"
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/reference, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/plan, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/attempt, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/player, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/calibrate, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/explain, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/exam, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/counterexample, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/record, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/scaffold, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/bundle, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/session, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/doctor, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/derive, desc: imports run one way}
        conformance-reference:
          list-mode: lax
          files:
            - "${base-path}/conformance/internal/reference/**"
            - "!$test"
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/plan, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/attempt, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/player, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/calibrate, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/explain, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/exam, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/counterexample, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/record, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/scaffold, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/bundle, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/session, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/doctor, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/derive, desc: imports run one way}
        conformance-plan:
          list-mode: lax
          files:
            - "${base-path}/conformance/internal/plan/**"
            - "!$test"
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/attempt, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/player, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/calibrate, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/explain, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/exam, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/counterexample, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/record, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/scaffold, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/bundle, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/session, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/doctor, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/derive, desc: imports run one way}
        conformance-attempt:
          list-mode: lax
          files:
            - "${base-path}/conformance/internal/attempt/**"
            - "${base-path}/conformance/internal/player/**"
            - "!$test"
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/calibrate, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/explain, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/exam, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/counterexample, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/record, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/scaffold, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/bundle, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/session, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/doctor, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/derive, desc: imports run one way}
        conformance-explain:
          list-mode: lax
          files:
            - "${base-path}/conformance/internal/calibrate/**"
            - "${base-path}/conformance/internal/explain/**"
            - "!$test"
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/exam, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/counterexample, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/record, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/scaffold, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/bundle, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/session, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/doctor, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/derive, desc: imports run one way}
        conformance-exam:
          list-mode: lax
          files:
            - "${base-path}/conformance/internal/exam/**"
            - "!$test"
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/counterexample, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/record, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/scaffold, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/bundle, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/session, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/doctor, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/derive, desc: imports run one way}
        conformance-counterexample:
          list-mode: lax
          files:
            - "${base-path}/conformance/internal/counterexample/**"
            - "!$test"
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/audit, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/record, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/scaffold, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/bundle, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/session, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/doctor, desc: imports run one way}
            - {pkg: github.com/trenta/trenta/conformance/internal/derive, desc: imports run one way}
        languages:
          list-mode: lax
          files:
            - "${base-path}/conformance/**"
            - "!${base-path}/conformance/internal/target/*/**"
            - "!${base-path}/conformance/internal/launch/**"
            - "!$test"
          allow: [github.com/trenta/trenta/conformance/internal/target/c/cheader]
          deny:
            - {pkg: github.com/trenta/trenta/conformance/internal/target/, desc: only launch knows the kinds of target}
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
            - {pkg: github.com/trenta/trenta/grader/internal/desk, desc: imports run one way}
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
            - {pkg: github.com/trenta/trenta/grader/internal/desk, desc: imports run one way}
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
