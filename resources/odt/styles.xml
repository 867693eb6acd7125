<?xml version="1.0" encoding="UTF-8"?>
<!-- The styles have LibreOffice's own names, so that its navigator, contents and templates know them. -->
<office:document-styles office:version="1.2" xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
    xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0" xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
    xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0">
  <office:styles>
    <style:default-style style:family="paragraph">
      <style:paragraph-properties fo:orphans="2" fo:widows="2"/>
      <style:text-properties fo:font-family="Arial" fo:font-size="11pt" fo:language="%1" fo:country="%2"/>
    </style:default-style>
    <style:style style:name="Standard" style:family="paragraph"/>
    <style:style style:name="Body" style:display-name="Text body" style:family="paragraph" style:parent-style-name="Standard">
      <style:paragraph-properties fo:margin-bottom="6pt"/>
    </style:style>
    <style:style style:name="Note" style:family="paragraph" style:parent-style-name="Body">
      <style:paragraph-properties fo:margin-top="4pt" fo:margin-bottom="6pt"/>
      <style:text-properties fo:font-size="9pt" fo:color="#5b6677"/>
    </style:style>
    <style:style style:name="Subtitle" style:family="paragraph" style:parent-style-name="Body">
      <style:text-properties fo:color="#5b6677"/>
    </style:style>
    <style:style style:name="Heading" style:family="paragraph" style:parent-style-name="Standard" style:next-style-name="Body">
      <style:paragraph-properties fo:margin-top="10pt" fo:margin-bottom="3pt" fo:keep-with-next="always"/>
      <style:text-properties fo:font-weight="bold"/>
    </style:style>
    <style:style style:name="Title" style:family="paragraph" style:parent-style-name="Heading">
      <style:text-properties fo:font-size="20pt"/>
    </style:style>
    <style:style style:name="Heading1" style:display-name="Heading 1" style:family="paragraph" style:parent-style-name="Heading"
        style:next-style-name="Body" style:default-outline-level="1">
      <style:paragraph-properties fo:margin-top="16pt" fo:margin-bottom="4pt"/>
      <style:text-properties fo:font-size="15pt"/>
    </style:style>
    <style:style style:name="Heading2" style:display-name="Heading 2" style:family="paragraph" style:parent-style-name="Heading"
        style:next-style-name="Body" style:default-outline-level="2">
      <style:text-properties fo:font-size="12.5pt"/>
    </style:style>
    <style:style style:name="Caption" style:family="paragraph" style:parent-style-name="Heading"/>
    <style:style style:name="Cell" style:display-name="Table Contents" style:family="paragraph" style:parent-style-name="Standard">
      <style:text-properties fo:font-size="9pt"/>
    </style:style>
    <style:style style:name="Number" style:family="paragraph" style:parent-style-name="Cell">
      <style:paragraph-properties fo:text-align="end"/>
    </style:style>
    <style:style style:name="Emphasis" style:family="text"><style:text-properties fo:font-style="italic"/></style:style>
    <style:style style:name="Strong" style:display-name="Strong Emphasis" style:family="text">
      <style:text-properties fo:font-weight="bold"/>
    </style:style>
  </office:styles>
  <office:automatic-styles>
    <style:page-layout style:name="Page">
      <style:page-layout-properties fo:page-width="%3pt" fo:page-height="%4pt" fo:margin-top="2cm" fo:margin-bottom="2cm"
          fo:margin-left="%5pt" fo:margin-right="%5pt"/>
    </style:page-layout>
  </office:automatic-styles>
  <office:master-styles><style:master-page style:name="Standard" style:page-layout-name="Page"/></office:master-styles>
</office:document-styles>
