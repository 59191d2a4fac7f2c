// Source code in languages that have no grammar here. Such a file is reported, so that an answer without it doesn't look complete.
import { baseName } from '@grepkit/core';
import { extensionOf } from './lookup.js';

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** By extension, in lower case. */
const PROGRAMS = setOf(`
  .abap .ada .adb .ads .agda .ahk .apex .applescript .as .asm .asp .aspx .astro .awk .bal .bas .bat .c3 .cairo .cbl .cfc .cfm .chpl
  .cl .clj .cljc .cljs .cls .cmd .cob .coffee .cppm .cr .csh .cshtml .csx .cuh .d .dpr .e .el .elm .erl .f .f03 .f08 .f77 .f90
  .f95 .fish .fnl .for .frag .fs .fsi .fsx .fth .gd .gjs .gleam .glsl .groovy .gs .gts .gvy .h++ .ha .hack .hlsl .hrl .hs .hsc .hx
  .idr .inc .inl .ixx .janet .jl .jsp .l .lean .lhs .lisp .ll .lsp .luau .m .metal .ml .mli .mll .mly .mm .mojo .move .nasm
  .nim .nims .nix .nu .odin .p6 .pas .php3 .php4 .php5 .phtml .pl .plx .pm .pony .pp .prg .ps1 .psm1 .purs .pxd .pxi .pyx .qml .r
  .raku .rakumod .razor .rbi .re .res .rkt .roc .ru .s .sas .scm .sml .sol .sql .ss .st .sv .svh .t .tcl .tcsh .tpp .v
  .vala .vb .vba .vbs .vert .vh .vhd .vhdl .vim .vy .wat .wgsl .xs .y .yy .zig`);

/** Build recipes, schemas, style sheets and templates, by extension or whole name, in lower case. */
const SUPPORT_CODE = setOf(`
  .avdl .bazel .bicep .capnp .cmake .cue .dhall .dockerfile .dts .dtsi .eex .ejs .erb .fbs .gn .gni .gql .gradle .graphql .gyp
  .haml .hbs .hcl .heex .idl .j2 .jinja .jq .jsonnet .less .libsonnet .liquid .m4 .mak .mk .njk .podspec .prisma .proto .pug
  .rego .sass .scss .sed .slim .star .styl .tf .thrift .tmpl .twig .xsl .xslt
  build.bazel cmakelists.txt containerfile dockerfile gnumakefile jenkinsfile justfile makefile meson.build podfile
  sconscript sconstruct vagrantfile`);

export function isProgram(path: string): boolean {
  return PROGRAMS.has(extensionOf(path).toLowerCase());
}

/** Nearly every repository has some. Its matches have roles that we can't tell, but an outline is whole without it. */
export function isSupportCode(path: string): boolean {
  return [extensionOf(path), baseName(path)].some((name) => SUPPORT_CODE.has(name.toLowerCase()));
}
