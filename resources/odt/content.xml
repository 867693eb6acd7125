<?xml version="1.0" encoding="UTF-8"?>
<office:document-content office:version="1.2" xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
    xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0" xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
    xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"
    xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"
    xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0" xmlns:xlink="http://www.w3.org/1999/xlink">
  <office:automatic-styles>
    <style:style style:name="Short" style:family="table">
      <style:table-properties table:align="margins" fo:margin-bottom="6pt" style:may-break-between-rows="false"/>
    </style:style>
    <style:style style:name="Long" style:family="table">
      <style:table-properties table:align="margins" fo:margin-bottom="6pt"/>
    </style:style>
    <style:style style:name="Whole" style:family="table-row"><style:table-row-properties fo:keep-together="always"/></style:style>
    <style:style style:name="Ruled" style:family="table-cell">
      <style:table-cell-properties fo:padding="2.5pt" fo:border-bottom="0.5pt solid #c5ccd6"/>
    </style:style>
    %1
  </office:automatic-styles>
  <office:body><office:text>%2</office:text></office:body>
</office:document-content>
