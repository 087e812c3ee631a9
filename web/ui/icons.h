#pragma once

/// Glyphs of the Lucide icon font, which can stand in any text. The build ships the ones listed
/// here.
namespace plyground::web::icon {

inline constexpr const char* kArrowDown = "\ue042";
inline constexpr const char* kArrowLeft = "\ue048";
inline constexpr const char* kArrowLeftRight = "\ue24a";
inline constexpr const char* kArrowRight = "\ue049";
inline constexpr const char* kArrowUp = "\ue04a";
inline constexpr const char* kArrowUpDown = "\ue37d";
inline constexpr const char* kBan = "\ue051";
inline constexpr const char* kBot = "\ue1bb";
inline constexpr const char* kBrickWall = "\ue581";
inline constexpr const char* kBug = "\ue20c";
inline constexpr const char* kCheck = "\ue06c";
inline constexpr const char* kChevronDown = "\ue06d";
inline constexpr const char* kChevronLeft = "\ue06e";
inline constexpr const char* kChevronRight = "\ue06f";
inline constexpr const char* kChevronUp = "\ue070";
inline constexpr const char* kCircleHelp = "\ue082";
inline constexpr const char* kClipboardPaste = "\ue3e8";
inline constexpr const char* kDices = "\ue2c5";
inline constexpr const char* kDownload = "\ue0b2";
inline constexpr const char* kEraser = "\ue28f";
inline constexpr const char* kEyeOff = "\ue0bb";
inline constexpr const char* kFlag = "\ue0d1";
inline constexpr const char* kFoldVertical = "\ue43c";
inline constexpr const char* kFolderOpen = "\ue247";
inline constexpr const char* kFootprints = "\ue3b9";
inline constexpr const char* kGitBranch = "\ue0e2";
inline constexpr const char* kGitMerge = "\ue0e4";
inline constexpr const char* kGrid = "\ue0e9";
inline constexpr const char* kHammer = "\ue0ec";
inline constexpr const char* kHand = "\ue1d7";
inline constexpr const char* kHexagon = "\ue0f3";
inline constexpr const char* kImage = "\ue0f6";
inline constexpr const char* kLayers = "\ue529";
inline constexpr const char* kLightbulb = "\ue1c2";
inline constexpr const char* kList = "\ue106";
inline constexpr const char* kLocateFixed = "\ue1db";
inline constexpr const char* kMaximize = "\ue112";
inline constexpr const char* kMessageSquare = "\ue117";
inline constexpr const char* kMinus = "\ue11c";
inline constexpr const char* kPaintbrush = "\ue2e7";
inline constexpr const char* kPause = "\ue12e";
inline constexpr const char* kPencil = "\ue1f9";
inline constexpr const char* kPlay = "\ue13c";
inline constexpr const char* kPlus = "\ue13d";
inline constexpr const char* kRadio = "\ue142";
inline constexpr const char* kRotateCcw = "\ue148";
inline constexpr const char* kRotateCw = "\ue149";
inline constexpr const char* kRoute = "\ue53e";
inline constexpr const char* kScissors = "\ue14e";
inline constexpr const char* kSearch = "\ue151";
inline constexpr const char* kShuffle = "\ue15e";
inline constexpr const char* kSkipBack = "\ue15f";
inline constexpr const char* kSkipForward = "\ue160";
inline constexpr const char* kStar = "\ue176";
inline constexpr const char* kSwords = "\ue2b4";
inline constexpr const char* kTarget = "\ue180";
inline constexpr const char* kTimer = "\ue1e0";
inline constexpr const char* kTrash = "\ue18e";
inline constexpr const char* kTriangleAlert = "\ue193";
inline constexpr const char* kTrophy = "\ue373";
inline constexpr const char* kUndo = "\ue2a1";
inline constexpr const char* kUnfoldVertical = "\ue43e";
inline constexpr const char* kUpload = "\ue19e";
inline constexpr const char* kUser = "\ue19f";
inline constexpr const char* kWaves = "\ue283";
inline constexpr const char* kX = "\ue1b2";
inline constexpr const char* kZap = "\ue1b4";
inline constexpr const char* kZoomIn = "\ue1b6";
inline constexpr const char* kZoomOut = "\ue1b7";

}  // namespace plyground::web::icon
