name: tavoliere
version: "@VERSION@"
arch: "@ARCH@"
section: education
maintainer: The Tavoliere project
license: MIT
description: |-
  five classic programming exercises in one window
  Hex, Tris, battleship, a wine cellar and a football pools slip, for the
  classroom and for home, with a command line for checking students' programs.
depends:
  - libc6 (>= @LIBC@)
  - libgl1
  - libgl1-mesa-dri
  - libx11-6
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
  - libxxf86vm1
  - libxkbcommon0
  - libwayland-client0
  - libwayland-cursor0
  - libwayland-egl1
recommends:
  - shared-mime-info
  - desktop-file-utils
  - xdg-desktop-portal
contents:
  - src: "@TREE@"
    dst: /usr
    type: tree
