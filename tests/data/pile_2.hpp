// Written by foregone::bake: 60 positions in 116 bytes.
#pragma once

#include <foregone/foregone.hpp>

#include "support/stored_rules.hpp"

// clang-format off
// NOLINTBEGIN
inline constexpr const char* pile_2_foregone_pages[] = {
"\1\40\62\4\40\62\5\40\62\11\40\62\15\40\62\21\40\62\25\40\62\31\40\62\35"
"\40\62\201\5\242\4\303\3\344\2\205\2\246\1\127\10\40\62\14\40\62\20\40\62\24"
"\40\62\30\40\62\34\40\62\40\62\341\4\202\4\243\3\304\2\345\1\206\1\67\360\3"
"\301\10\342\7\203\7\244\6\305\5\346\4\127\341\13\202\13\243\12\304\11\345\10\226\10"
"\340\30\202\30\204\30\206\30\250\22\212\12\254\6\236\3"};

struct pile_2_foregone_record {
  static constexpr const char* foregone_name = "pile_2";
  static constexpr auto foregone_rules() {
    return (stored::pile{}
    );
  }
  static constexpr auto foregone_start =
      []([[maybe_unused]] const auto& foregone_game, [[maybe_unused]] auto& foregone_first) {
    foregone_first = foregone_game.start()
    ;
  };
  static constexpr auto foregone_form = 2092789425003139053U;
  static constexpr auto foregone_members = 0U;
  static constexpr auto foregone_sample_count = 3U;
  static constexpr ::foregone::detail::baked_sample foregone_samples[] = {
    {"abaacbcacbeacbmhacbkeadboecebkhccbkbcdboeaebaccbmeadbifaebkgccbmdcdbgcebcccbigcdbofaebofccbk"
     "fcdbmcaebgacbkdcdbmgcebobacbidcdbmbcebodacbmfadbmbaebkfacbkbadbidaebocacboccdbihaebkeccbkccd"
     "bmccebmgacbmecdbigaebibacbobcdbkgaebkcacbihcdbifcebmdacbibcdbiccebieccbieadbkdaebogccbodcdbm"
     "fcebicacbeccbogaebeadbmhad", 1218430815501994286U},
    {"bkeaeboeccbkhcdbkbceboeacbmeaebifacbkgcdbmdcebgccbigcebofacbofcdbkfcebmcacbgadbkdcebmgccboba"
     "dbidcebmbccbodadbmfaebmbacbkfadbkbaebidacbocadboccebihacbkecdbkccebmcccbmgadbmecebigacbibadb"
     "obcebkgacbkcadbihcebifccbmdadbibcebicccbiecdbieaebkdacbogcdbodcebmfccbicadbecdbogacbmhaebkea"
     "cboecdbkhcebkbccboeadbmeac", 9797715644129099136U},
    {"bifadbkgcebmdccbgcdbigccbofadbofcebkfccbmcadbgaebkdccbmgcdbobaebidccbmbcdbodaebmfacbmbadbkfa"
     "ebkbacbidadbocaebocccbihadbkecebkcccbmccdbmgaebmeccbigadbibaebobccbkgadbkcaebihccbifcdbmdaeb"
     "ibccbiccdbiecebieacbkdadbogcebodccbmfcdbicaebogad", 5092617410062714739U},
  };
};

static_assert(::foregone::detail::may_be_unchanged<pile_2_foregone_record>,
              "foregone: the rules have changed since pile_2 was baked: bake it again");

inline constexpr ::foregone::baked_table pile_2(
    pile_2_foregone_record::foregone_rules(),
    {pile_2_foregone_pages, 100, 60},
    ::foregone::detail::late_check<pile_2_foregone_record>());
// NOLINTEND
