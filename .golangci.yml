version: "2"
run:
  timeout: 20m
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, nilerr, nolintlint, revive, unconvert, wastedassign]
  settings:
    gocritic:
      enabled-checks: [initClause] # an if header that hides an action
    # Imports run one way: gui and cli, then i18n, then marking, then persist, then engine.
    depguard:
      rules:
        engine:
          files: ["**/internal/engine/**", "!$test"]
          deny:
            - {pkg: fyne.io, desc: engines know nothing of the window}
            - {pkg: os, desc: engines touch no files}
            - {pkg: tavoliere/internal/persist, desc: engines touch no files}
            - {pkg: tavoliere/internal/i18n, desc: engines return values and typed errors}
            - {pkg: tavoliere/internal/gtp, desc: imports run one way}
            - {pkg: tavoliere/internal/gui, desc: imports run one way}
            - {pkg: tavoliere/internal/cli, desc: imports run one way}
        persist:
          files: ["**/internal/persist/**", "!$test"]
          deny:
            - {pkg: fyne.io, desc: formats know nothing of the window}
            - {pkg: tavoliere/internal/i18n, desc: formats return problem codes}
            - {pkg: tavoliere/internal/gui, desc: imports run one way}
            - {pkg: tavoliere/internal/cli, desc: imports run one way}
        marking:
          files: ["**/internal/marking/**", "!$test"]
          deny:
            - {pkg: fyne.io, desc: marking knows nothing of the window}
            - {pkg: tavoliere/internal/i18n, desc: marking returns findings}
            - {pkg: tavoliere/internal/gui, desc: imports run one way}
            - {pkg: tavoliere/internal/cli, desc: imports run one way}
        cli:
          files: ["**/internal/cli/**", "**/internal/i18n/**", "**/internal/gtp/**"]
          deny:
            - {pkg: fyne.io, desc: the command line needs no display}
            - {pkg: tavoliere/internal/gui, desc: the command line needs no display}
        i18n:
          files: ["**/internal/i18n/**"]
          deny:
            - {pkg: tavoliere/internal/gtp, desc: imports run one way}
            - {pkg: tavoliere/internal/cli, desc: imports run one way}
        gui:
          files: ["**/internal/gui/**"]
          deny:
            - {pkg: tavoliere/internal/cli, desc: both call the same functions instead}
formatters:
  enable: [gofmt]
