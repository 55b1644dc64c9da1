packages:
  - packages/*
  - examples
