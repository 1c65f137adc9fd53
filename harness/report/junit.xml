<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="omwfx-harness" tests="{{tests}}" failures="{{failures}}" errors="{{errors}}" time="{{seconds}}">
  <testsuite name="{{suite}}" tests="{{tests}}" failures="{{failures}}" errors="{{errors}}" skipped="0" time="{{seconds}}">
    <properties>
      <property name="driver" value="{{driver}}"/>
    </properties>
    {{#cases}}
    <testcase classname="{{suite}}" name="{{name}}" time="{{seconds}}">
      {{#failed}}
      <{{verdict}} message="{{headline}}">{{summary}}&#10;&#10;To reproduce it: {{reproduce}}{{#refusal}}&#10;update refuses it: {{refusal}}.{{/refusal}}{{#accept}}&#10;To accept it: {{accept}}{{/accept}}</{{verdict}}>
      {{/failed}}
      <system-out>{{headline}}{{#figures}}&#10;{{figure}}: {{value}} {{unit}}, limit {{limit}}{{/figures}}</system-out>
    </testcase>
    {{/cases}}
  </testsuite>
</testsuites>
