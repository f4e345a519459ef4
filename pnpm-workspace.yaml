packages:
  - packages/*
  - apps/*
  - testing/*
  - bench
allowBuilds:
  node: true
  esbuild: false
  "@google/genai": false
  protobufjs: false
permissions:
  ai:
    skills: false
