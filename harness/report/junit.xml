<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="omwfx-harness" tests="{{tests}}" failures="{{failures}}" errors="{{errors}}" time="{{seconds}}">
  <testsuite name="{{suite}}" tests="{{tests}}" failures="{{failures}}" errors="{{errors}}" skipped="0" time="{{seconds}}">
    <properties>
      <property name="driver" value="{{driver}}"/>
    </properties>
    {{#cases}}
    <testcase classname="{{suite}}" name="{{name}}" time="{{seconds}}">
      {{#failed}}
      <{{verdict}} message="{{headline}}">{{summary}}</{{verdict}}>
      {{/failed}}
      <system-out>{{headline}}{{#figures}}&#10;{{figure}}: {{value}}, limit {{limit}}{{/figures}}</system-out>
    </testcase>
    {{/cases}}
  </testsuite>
</testsuites>
