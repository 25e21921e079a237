# The hook searches a folder instead of taking the changed files: a match also depends on its grids and
# images, and a search passes over YAML and JSON that is no match. Spoilers are off because pre-commit can
# make a CI log look like a terminal. A season's limits go in `args`: [., --schema, season.json].
- id: roundsmith-check
  name: Check Roundsmith match files
  description: Checks every match file and proves its rounds.
  language: python
  entry: roundsmith check --no-spoilers
  args: [.]
  pass_filenames: false
  files: (?i)\.(ya?ml|json|toml|txt|csv|tsv|xlsx|png|jpe?g|gif|webp)$
