import type { Rule } from '../rule';
import { ambiguousBoolean } from './ambiguous-boolean';
import { backslashEscape } from './backslash-escape';
import { blankToolList } from './blank-tool-list';
import { borrowedSkill } from './borrowed-skill';
import { brokenLink } from './broken-link';
import { brokenReadOnlyPromise } from './broken-read-only-promise';
import { byteOrderMark } from './byte-order-mark';
import { capturedName } from './captured-name';
import { carriageReturns } from './carriage-returns';
import { commentCutsValue } from './comment-cuts-value';
import { commentInValue } from './comment-in-value';
import { disabledInWrongList } from './disabled-in-wrong-list';
import { duplicateKey } from './duplicate-key';
import { duplicateName } from './duplicate-name';
import { emptyValue } from './empty-value';
import { executedHeader } from './executed-header';
import { fieldBelowHeader } from './field-below-header';
import { fieldUnderMetadata } from './field-under-metadata';
import { fileNotRead } from './file-not-read';
import { headerCutShort } from './header-cut-short';
import { hiddenText } from './hidden-text';
import { hostDoesNotStart } from './host-does-not-start';
import { idlePermissionRule } from './idle-permission-rule';
import { idleSwitch } from './idle-switch';
import { ignoredSetting } from './ignored-setting';
import { invalidChoice } from './invalid-choice';
import { invalidConfig } from './invalid-config';
import { invalidManifest } from './invalid-manifest';
import { invalidYaml } from './invalid-yaml';
import { invisibleCharacter } from './invisible-character';
import { linkAsText } from './link-as-text';
import { listForm } from './list-form';
import { listingOverBudget } from './listing-over-budget';
import { malformedFence } from './malformed-fence';
import { malformedHook } from './malformed-hook';
import { malformedServer } from './malformed-server';
import { memoryAddsTools } from './memory-adds-tools';
import { mergeAddsPower } from './merge-adds-power';
import { misindentedKey } from './misindented-key';
import { missingDescription } from './missing-description';
import { missingField } from './missing-field';
import { missingPluginPath } from './missing-plugin-path';
import { missingSkillName } from './missing-skill-name';
import { missingSpace } from './missing-space';
import { misspelledKey } from './misspelled-key';
import { multiLineValue } from './multi-line-value';
import { nameClash } from './name-clash';
import { nameDiffersFromFolder } from './name-differs-from-folder';
import { nestedKeyOverrides } from './nested-key-overrides';
import { neverStarts } from './never-starts';
import { noFrontmatter } from './no-frontmatter';
import { nobodyCanInvoke } from './nobody-can-invoke';
import { notUtf8 } from './not-utf8';
import { partialDenial } from './partial-denial';
import { pastLimit } from './past-limit';
import { placeholderInCode } from './placeholder-in-code';
import { pluginNotRead } from './plugin-not-read';
import { readingsDiffer } from './readings-differ';
import { refusedName } from './refused-name';
import { refusedValue } from './refused-value';
import { shadowed } from './shadowed';
import { skillAmongAgents } from './skill-among-agents';
import { skillNameFormat } from './skill-name-format';
import { skippedSettings } from './skipped-settings';
import { tabIndentation } from './tab-indentation';
import { textBeforeFence } from './text-before-fence';
import { textCutOff } from './text-cut-off';
import { textReadAsSyntax } from './text-read-as-syntax';
import { tooManyDefinitions } from './too-many-definitions';
import { toolPattern } from './tool-pattern';
import { unapprovedCommand } from './unapproved-command';
import { unavailableTool } from './unavailable-tool';
import { unclosedFence } from './unclosed-fence';
import { undecodedEscape } from './undecoded-escape';
import { unenforcedRestriction } from './unenforced-restriction';
import { unenforcedToolList } from './unenforced-tool-list';
import { unindentedContinuation } from './unindented-continuation';
import { unknownAgent } from './unknown-agent';
import { unknownKey } from './unknown-key';
import { unknownModel } from './unknown-model';
import { unknownSkill } from './unknown-skill';
import { unknownTool } from './unknown-tool';
import { unquotedValue } from './unquoted-value';
import { unreachableName } from './unreachable-name';
import { unreadInstructions } from './unread-instructions';
import { unreadableDefinition } from './unreadable-definition';
import { unrestrictedAgent } from './unrestricted-agent';
import { valueTooLong } from './value-too-long';
import { voidedDenyList } from './voided-deny-list';
import { weakerFileWins } from './weaker-file-wins';
import { widerOverride } from './wider-override';
import { wrongLocation } from './wrong-location';
import { wrongType } from './wrong-type';

/** Where two fixes touch the same text, the earlier rule's goes first. */
export const RULES: readonly Rule[] = [
  // The fences
  executedHeader,
  byteOrderMark,
  carriageReturns,
  unclosedFence,
  textBeforeFence,
  malformedFence,
  headerCutShort,
  fieldBelowHeader,

  // Keys and syntax
  invisibleCharacter,
  misspelledKey,
  missingSpace,
  misindentedKey,
  tabIndentation,
  unindentedContinuation,
  backslashEscape,
  unquotedValue,
  invalidYaml,
  duplicateKey,
  commentCutsValue,
  textReadAsSyntax,

  // Valid YAML that a host's own reader takes differently
  listForm,
  multiLineValue,
  commentInValue,
  undecodedEscape,
  nestedKeyOverrides,

  // Values
  fieldUnderMetadata,
  emptyValue,
  ambiguousBoolean,
  invalidChoice,
  wrongType,

  // Whether the file loads
  notUtf8,
  noFrontmatter,
  pastLimit,
  missingField,
  missingDescription,
  refusedName,
  unreachableName,
  malformedHook,
  refusedValue,
  unreadableDefinition,

  // Power
  blankToolList,
  unknownTool,
  unavailableTool,
  toolPattern,
  voidedDenyList,
  partialDenial,
  memoryAddsTools,
  unenforcedRestriction,
  ignoredSetting,
  brokenReadOnlyPromise,
  unrestrictedAgent,
  unenforcedToolList,

  // Models and skills
  unknownModel,
  nobodyCanInvoke,
  skillNameFormat,
  nameDiffersFromFolder,
  missingSkillName,
  valueTooLong,
  textCutOff,
  placeholderInCode,
  unapprovedCommand,
  brokenLink,
  unknownAgent,
  unknownSkill,
  listingOverBudget,
  skillAmongAgents,
  readingsDiffer,
  unknownKey,

  // The whole workspace
  hiddenText,
  wrongLocation,
  fileNotRead,
  linkAsText,
  tooManyDefinitions,
  duplicateName,
  shadowed,
  nameClash,
  neverStarts,
  widerOverride,
  mergeAddsPower,
  weakerFileWins,
  capturedName,
  disabledInWrongList,
  borrowedSkill,
  unreadInstructions,
  // Settings files and plugins
  hostDoesNotStart,
  skippedSettings,
  idlePermissionRule,
  malformedServer,
  invalidManifest,
  missingPluginPath,
  pluginNotRead,
  invalidConfig,
  idleSwitch,
];
