lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    devDependencies:
      '@yowasp/clang':
        specifier: 22.0.0-git20695-13
        version: 22.0.0-git20695-13

packages:

  '@yowasp/clang@22.0.0-git20695-13':
    resolution: {integrity: sha512-nNIUdoQKrttdSEvO7gpkgczB1fhRtiWEqxYNJHloD9EBf0HBu1bvcYnkTYTmUacXDItRGTFWnogWKnfSe+04Cg==}

snapshots:

  '@yowasp/clang@22.0.0-git20695-13': {}
