<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-caudal-run">
    <comment>Caudal run</comment>
    <comment xml:lang="es">Resultado de Caudal</comment>
    <comment xml:lang="pt">Resultado do Caudal</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.caudal.Caudal"/>
    <glob pattern="*.caudal.json"/>
    <magic priority="80">
      <match type="string" offset="0:64" value="&quot;caudal-run&quot;"/>
    </magic>
  </mime-type>
</mime-info>
