<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-yarnscope-recording">
    <comment>yarnscope recording</comment>
    <comment xml:lang="de">yarnscope-Aufzeichnung</comment>
    <comment xml:lang="zh_CN">yarnscope 记录</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="yarnscope"/>
    <glob pattern="*.yarnscope"/>
    <!-- SQLite's header, with our application_id. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="YRNS"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
