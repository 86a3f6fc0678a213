"""Tiny made-up sources."""

import io
import tarfile

NOTICE = "  1 WordNet 3.0 Copyright 2006 by Princeton University.  All rights reserved.\n"
WORDNET = {
    "data.noun": NOTICE
    + "00000100 03 n 01 thing 0 001 ~ 00000200 n 0000 | anything\n"
    + '00000200 03 n 02 Earth 0 earth 2 003 @i 00000100 n 0000 + 00000100 v 0201 = 00000200 a 0000 | a | b; "c"\n'
    + "00000300 03 n 02 soil 0 earth 1 002 @ 00000100 n 0000 #p 00000200 n 0000 | dirt\n",
    "data.verb": "00000100 29 v 01 earth 0 001 + 00000200 n 0102 01 + 08 00 | connect to the ground\n",
    "data.adj": "00000100 00 s 01 baking(p) 0 001 & 00000200 a 0000 | very hot\n"
    "00000200 00 a 01 hot 0 003 & 00000100 s 0000 ! 00000300 a 0101 = 00000200 n 0000 | not cold\n"
    "00000300 00 a 01 cold 0 001 ! 00000200 a 0101 | not hot\n",
    "data.adv": "00000100 02 r 01 hotly 0 001 \\ 00000200 a 0101 | with heat\n",
    "index.noun": NOTICE + "earth n 2 1 @ 2 0 00000300 00000200\nsoil n 1 0 1 0 00000300\nthing n 1 0 1 0 00000100\n",
    "index.verb": "earth v 1 0 1 0 00000100\n",
    "index.adj": "baking a 1 0 1 0 00000100\ncold a 1 0 1 0 00000300\nhot a 1 0 1 0 00000200\n",
    "index.adv": "hotly r 1 0 1 0 00000100\n",
    "cntlist.rev": "baking%5:00:00:hot:00 1 4\nearth%1:03:00:: 2 5\nearth%1:03:02:: 2 2\n",
    "adj.exc": "hotter hot\n",
}
INDOWORDNET = {
    "synsets/all.bengali": '1\tপ্রাণী,জীব\tযার প্রাণ আছে:"সব প্রাণী খায়"\tnoun\n'
    "2\tবিড়াল\t\tnoun\n3\tকুকুর\t\tnoun\n4\tলেজ\t\tnoun\n5\tহাসা\t\tverb\n6\tহাসানো\t\tverb\n",
    "synset_relations/hypernymy.noun": "2\t1\n3\t1\n",
    "synset_relations/hyponymy.noun": "1\t2,3,4\n",
    "synset_relations/mero_component_object.noun": "2\t4\n",
    "synset_relations/holo_component_object.noun": "4\t2,3\n",
    "synset_relations/also_see.noun": "2\t3\n3\t2\n",
    "synset_relations/causative.verb": "5\t6\n",
}
LINKED_TABLE = (
    "english_id\thindi_id\thindi_category_x\tbengali_synset\tbengali_gloss\n"
    '77\t2\tNOUN\tবিড়াল, মার্জার\t"একটি ""পোষা"" প্রাণী"\n'
    "78\t2\tNOUN\tবিড়াল, মার্জার\tএকটি প্রাণী\n"
    '79\t3\tNOUN\tকুকুর\t"একটি ""পোষা"" প্রাণী"\n'
)


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def write_file(folder, name, text):
    return write_files(folder, {name: text}) / name


def tarball(files, top="iwn_data"):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"{top}/{name}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return content.getvalue()
