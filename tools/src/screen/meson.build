core_sources += files('answers.cpp', 'compare.cpp', 'compare_part.cpp', 'cursors.cpp', 'difference.cpp',
                      'line_breaks.cpp', 'messages.cpp', 'numbers.cpp', 'opposites.cpp',
                      'own_words.cpp', 'screen.cpp', 'terminal.cpp', 'wording.cpp', )
