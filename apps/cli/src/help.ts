export const OVERVIEW = `Orrery: a deterministic simulator of Kubernetes control planes.

Usage: orrery COMMAND [OPTIONS]

Commands:
  init [FOLDER]          write a first scenario
  run PATH...            run scenario files and folders
  explore SCENARIO       run a scenario under many orderings and faults, and shrink what fails
  serve [SCENARIO]       serve a live world to kubectl, helm or an operator
  ui [PATH]              watch a scenario, a trace or a lesson in a browser
  lesson [NUMBER]        list the lessons, or tell one in the terminal
  clock [ACTION]         pause, resume or advance the clock of a served world
  why TRACE KIND/NAME    show the chain of causes behind an object and its name
  crd check PATH...      tell whether definitions would be accepted, and what their rules cost
  names audit PATH...    find the names that manifests lead to, and what is wrong with them
  names compare          put naming schemes side by side
  names sites [SITE]     list the places where names are made
  names kind NAME...     weigh candidate names for a new API kind
  completion SHELL       print the completion script for bash, zsh or fish

Examples:
  orrery init && orrery run first.yaml
  orrery run scenarios --grep rollout --watch
  orrery run first.yaml --trace trace.db && orrery why trace.db 'pod/web-*'
  orrery explore first.yaml --runs 1000 --out finding.json
  helm template ./chart | orrery names audit -

Exit status: 0 all held, 1 a check failed or a problem was found, 2 the input or the call was wrong.
\`orrery COMMAND --help\` tells more, and \`orrery --version\` prints the version.`;
