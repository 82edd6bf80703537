<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tavoliere-tris">
    <comment>Tris memory</comment>
    <comment xml:lang="it">Memoria del Tris</comment>
    <icon name="tavoliere"/>
    <glob pattern="*.tris"/>
  </mime-type>
  <mime-type type="application/x-tavoliere-navale">
    <comment>Battleship game</comment>
    <comment xml:lang="it">Partita di battaglia navale</comment>
    <icon name="tavoliere"/>
    <glob pattern="*.navale"/>
  </mime-type>
  <mime-type type="application/x-tavoliere-schedina">
    <comment>Pools slip</comment>
    <comment xml:lang="it">Schedina</comment>
    <icon name="tavoliere"/>
    <glob pattern="*.schedina"/>
  </mime-type>
  <mime-type type="application/x-tavoliere-correzione">
    <comment>Marked class</comment>
    <comment xml:lang="it">Classe corretta</comment>
    <icon name="tavoliere"/>
    <glob pattern="*.correzione"/>
  </mime-type>
  <mime-type type="application/x-tavoliere-esercizio">
    <comment>Exercise for marking</comment>
    <comment xml:lang="it">Esercizio da correggere</comment>
    <icon name="tavoliere"/>
    <glob pattern="*.esercizio"/>
  </mime-type>
  <mime-type type="application/x-hex-sgf">
    <comment>Hex game</comment>
    <comment xml:lang="it">Partita di Hex</comment>
    <icon name="tavoliere"/>
    <glob pattern="*.hsgf"/>
  </mime-type>
</mime-info>
