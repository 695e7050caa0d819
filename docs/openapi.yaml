openapi: 3.1.0
info:
  title: Fraction Table API
  version: '1'
  description: |-
    ## Basics

    Send `Authorization: Bearer <token>`. A **teacher's token** comes from Account → API tokens. A **student's token** comes from signing the student in, and works under `/me/` only.

    Fractions are strings as written, such as `"2/4"` and `"1 1/2"`. Times are ISO 8601 with an offset. Seats count from 0 and tables from 1. Every error has a `code`, a `detail` and, where one is at fault, the `field`.

    Text for people follows `Accept-Language`, and is British English without it. Codes and ids never change.
paths:
  /api/v1/account/language/:
    get:
      operationId: account_language
      summary: Read your language
      tags:
      - account
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnLanguage'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    put:
      operationId: account_change_language
      description: It doesn't change the API's own text, which follows each request's
        `Accept-Language`.
      summary: Choose your language
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnLanguageInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnLanguage'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/built-in-decks/:
    get:
      operationId: built_in_decks_list
      summary: List the built-in decks
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      tags:
      - decks
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBuiltInDeckList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/built-in-decks/{id}/forecast/:
    get:
      operationId: built_in_decks_forecast
      summary: Forecast how a built-in deck will play
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - decks
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forecast'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/:
    get:
      operationId: classes_list
      summary: List classes
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      - in: query
        name: is_archived
        schema:
          type:
          - boolean
          - 'null'
      tags:
      - classes
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClassList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    post:
      operationId: classes_create
      summary: Make a class
      tags:
      - classes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClassInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Class'
          description: Created
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/:
    get:
      operationId: classes_retrieve
      summary: Read a class
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - classes
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Class'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    patch:
      operationId: classes_partial_update
      summary: Change a class's name, grade, curriculum, time zone or language
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - classes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedClassInput'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Class'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    delete:
      operationId: classes_destroy
      description: For its owner only. Its sessions and matches go too, and children
        who were never in another class are erased.
      summary: Delete a class
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - classes
      security:
      - TeacherToken: []
      responses:
        '204':
          description: No Content
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/archive/:
    post:
      operationId: classes_archive
      description: Its sessions end and nobody can sign in. Its reports stay.
      summary: Archive a class
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - classes
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Class'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/check-ups/:
    get:
      operationId: check_ups_check_ups
      description: The newest is first. A result is of that session's answers alone.
      summary: List a class's check-ups, with each child's result
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      - in: query
        name: session_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: One check-up.
      tags:
      - reports
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCheckUpList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/clear-level/:
    post:
      operationId: grades_clear_level
      summary: Go back to the level that a child's answers give
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - reports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WhichLevel'
        required: true
      security:
      - TeacherToken: []
      responses:
        '204':
          description: No Content
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/gradebook/:
    get:
      operationId: grades_gradebook
      description: Every child's level in each standard of one grade, with the class's
        totals.
      summary: Read a class's gradebook
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: grade
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: 'A US grade number: England''s Year 5 is 4. Left out, it is the
          class''s.'
      tags:
      - reports
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Gradebook'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/groups/:
    get:
      operationId: groups_started
      summary: Read the groups that were started last
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartedGroups'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/groups/control/:
    post:
      operationId: groups_control
      summary: Pause, resume or end all the groups
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupsControl'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartedGroups'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/groups/move-up/:
    post:
      operationId: groups_move_up
      summary: Move a child up to a higher group that is working
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupMove'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartedGroups'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/growth/:
    get:
      operationId: grades_growth
      description: With nothing chosen, it is between the first and the latest check-up
        of one grade.
      summary: Read a class's growth between two check-ups, or two dates
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: before_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: The session of the earlier check-up.
      - in: query
        name: after_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: The session of the later check-up.
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first date, in place of check-ups.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The second date. Left out, it is today.
      tags:
      - reports
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GrowthReport'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/mastery/:
    get:
      operationId: reports_mastery
      summary: List each student's level in each skill
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in the class's time zone.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day, in the class's time zone.
      - in: query
        name: session_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: Count this session's answers alone.
      - in: query
        name: student_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: One child, who may have left the class.
      tags:
      - reports
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMasteryList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/path/:
    get:
      operationId: class_paths_read
      summary: Read each student's stage on the path, and their minutes played
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - classes
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassPath'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/path/close/:
    post:
      operationId: class_paths_close
      description: Games that are being played are put aside, and go on when it is
        opened again.
      summary: Close a class's path
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - classes
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassPath'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/path/open/:
    post:
      operationId: class_paths_open
      summary: Open a class's path
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - classes
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassPath'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/patterns/:
    get:
      operationId: reports_patterns
      description: One item for each student and pattern. Those that a teacher has
        dismissed are left out.
      summary: List the error patterns found, with their evidence
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in the class's time zone.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day, in the class's time zone.
      - in: query
        name: session_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: Count this session's answers alone.
      - in: query
        name: student_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: One child, who may have left the class.
      - in: query
        name: suspected
        schema:
          type: boolean
        description: List what the answers only look like, with too few to be sure,
          and not what is named.
      tags:
      - reports
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFindingList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/plan/:
    get:
      operationId: plans_read
      description: It gives 409, with the `code` `no-plan`, for a class with no unit.
      summary: Read a class's plan
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassPlan'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/plan/choose/:
    post:
      operationId: plans_choose
      description: It replaces the class's plan. With no days given, it runs from
        today, Monday to Friday.
      summary: Choose a unit
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UnitChoice'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassPlan'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/plan/copy/:
    post:
      operationId: plans_copy
      description: It gives that class's plan.
      summary: Copy a plan to another class
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanCopy'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassPlan'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/plan/days/:
    post:
      operationId: plans_days
      summary: Change a plan's days
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanDays'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassPlan'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/plan/remove/:
    post:
      operationId: plans_remove
      description: Its sessions and reports stay.
      summary: Remove a class's plan
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      security:
      - TeacherToken: []
      responses:
        '204':
          description: No Content
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/reopen/:
    post:
      operationId: classes_reopen
      summary: Reopen an archived class
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - classes
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Class'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/report/:
    get:
      operationId: reports_report
      description: What to reteach and to whom, and every child's figures.
      summary: Read a class's report
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in the class's time zone.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day, in the class's time zone.
      - in: query
        name: session_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: Count this session's answers alone.
      tags:
      - reports
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/roster/:
    post:
      operationId: classes_roster
      description: Send one of `students`, `text` and `file`. An import recognises
        children by the school's id and then by name, so it is safe to repeat. It
        is refused if an id seems to have passed to another child, until you say who
        is who. A row that only looks like a student is added, with a `question`.
        Nobody is removed unless you ask.
      summary: Import a roster
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - classes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RosterInput'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RosterInput'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterImport'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/set-level/:
    post:
      operationId: grades_set_level
      description: It stands, whatever they answer, until it is cleared.
      summary: Set a child's level in a standard by hand
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - reports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LevelInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '204':
          description: No Content
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/tomorrow/:
    get:
      operationId: groups_proposed
      summary: Read tomorrow's groups
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tomorrow'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/tomorrow/move/:
    post:
      operationId: groups_move
      summary: Move a child to another of tomorrow's groups
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupMove'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tomorrow'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/tomorrow/start/:
    post:
      operationId: groups_start
      description: Each is a live session. Groups that are already working carry on.
      summary: Start all the groups
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartedGroups'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/classes/{id}/undo-import/:
    post:
      operationId: classes_undo_import
      description: Names and classes go back to what they were. No game or answer
        is lost.
      summary: Undo the class's last import
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - classes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UndoInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Undone'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/decks/:
    get:
      operationId: decks_list
      summary: List your decks
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      tags:
      - decks
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeckList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    post:
      operationId: decks_create
      summary: Save a deck
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          description: Created
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/decks/{id}/:
    get:
      operationId: decks_retrieve
      summary: Read a deck
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - decks
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    put:
      operationId: decks_update
      description: Sessions keep their own copy, so no game changes.
      summary: Replace a deck
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeckInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deck'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    delete:
      operationId: decks_destroy
      summary: Delete a deck
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - decks
      security:
      - TeacherToken: []
      responses:
        '204':
          description: No Content
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/decks/{id}/forecast/:
    get:
      operationId: decks_forecast
      summary: Forecast how a deck will play
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - decks
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forecast'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/decks/forecast/:
    post:
      operationId: decks_forecast_recipe
      summary: Forecast a recipe without saving it
      tags:
      - decks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecipeInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forecast'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/games/:
    get:
      operationId: games_list
      summary: List the games, with their options
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      tags:
      - games
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/lessons/{id}/:
    get:
      operationId: plan_lessons_retrieve
      summary: Read a lesson of a plan
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlanLesson'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    patch:
      operationId: plan_lessons_partial_update
      description: Empty words go back to the unit's own. Once it has begun, only
        its words can change.
      summary: Move, skip or edit a lesson
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLessonChanges'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlanLesson'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/lessons/{id}/put-back/:
    post:
      operationId: plan_lessons_put_back
      summary: Put back a lesson that got no further than its opening
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlanLesson'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/lessons/{id}/repeat/:
    post:
      operationId: plan_lessons_repeat
      description: It gives the repeat, which comes straight after the lesson, or
        next if that has been taught.
      summary: Repeat a lesson
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlanLesson'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/lessons/{id}/slide/:
    post:
      operationId: plan_lessons_slide
      summary: Show a slide of the opening
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LessonSlide'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlanLesson'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/lessons/{id}/step/:
    post:
      operationId: plan_lessons_step
      description: The children's screens follow. A step that it has already reached
        changes nothing.
      summary: Start a lesson, or go on to a later step
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - plans
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LessonStep'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlanLesson'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/matches/:
    get:
      operationId: matches_list
      description: A match's day is when it started.
      summary: List matches
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in the class's time zone.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day, in the class's time zone.
      - in: query
        name: class_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      - in: query
        name: session_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      - in: query
        name: student_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      - in: query
        name: game
        schema:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          - paper
          type: string
          minLength: 1
      - in: query
        name: is_finished
        schema:
          type:
          - boolean
          - 'null'
      tags:
      - matches
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/matches/{id}/:
    get:
      operationId: matches_retrieve
      summary: Read a match
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - matches
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/matches/{id}/events/:
    get:
      operationId: matches_events
      description: They hold the shuffles and every hand, so an unfinished match gives
        409.
      summary: List a finished match's events
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      tags:
      - matches
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEventList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/matches/{id}/moves/:
    post:
      operationId: matches_moves
      summary: Make a teacher's move, such as picking FRAX's next goal
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeacherMoveInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Played'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/matches/{id}/watch/:
    get:
      operationId: matches_watch
      description: The public view, with no hands or private answers, so it is safe
        to put on a projector.
      summary: Watch a table
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - matches
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Screen'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/:
    get:
      operationId: me_list
      description: During a lesson this finds the student a seat if they have none.
        Ask every few seconds while waiting for one.
      summary: Find my seat and my practice
      tags:
      - me
      security:
      - StudentToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Home'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/avatar/:
    post:
      operationId: my_path_avatar
      summary: Pick my avatar
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AvatarChoice'
        required: true
      security:
      - StudentToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AvatarChoice'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/leave/:
    post:
      operationId: me_leave
      summary: Leave a finished game, or put a practice game aside
      tags:
      - me
      security:
      - StudentToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Home'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/matches/{id}/:
    get:
      operationId: my_matches_retrieve
      description: 'A 404 means that the seat isn''t the student''s any more: ask
        `/me/` where they sit.'
      summary: Read my view
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - me
      security:
      - StudentToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Screen'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/matches/{id}/come-back/:
    post:
      operationId: my_matches_come_back
      summary: Take my seat back from its stand-in
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - me
      security:
      - StudentToken: []
      responses:
        '204':
          description: No Content
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/matches/{id}/moves/:
    post:
      operationId: my_matches_moves
      description: A retry with the same `id` is never played twice. A wrong answer
        is a move like any other; one that the rules don't allow now gives 409, with
        a `code` such as `stale`, `paused` or `over`.
      summary: Make a move
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveInput'
        required: true
      security:
      - StudentToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Played'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/path/:
    get:
      operationId: my_path_read
      summary: Read my path
      tags:
      - me
      security:
      - StudentToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyPathShape'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/path/play/:
    post:
      operationId: my_path_play
      description: An unfinished game there is carried on. Play `match_id` as any
        other seat. It gives 409, with the `code` `path-closed` or `in-lesson`, when
        the path can't be played.
      summary: Play a stage of my path
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StageChoice'
      security:
      - StudentToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Home'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/sessions/{id}/play/:
    post:
      operationId: my_sessions_play
      description: An unfinished game is carried on. In a lesson the deal waits briefly
        for the rest of the table.
      summary: Play a practice game, or ask for another game in a lesson
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - me
      security:
      - StudentToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Home'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/sign-in/:
    post:
      operationId: signing_in_sign_in
      description: Needs no token, so a child's device never holds a teacher's.
      summary: Sign in with a card
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardInput'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/me/sign-out/:
    post:
      operationId: signing_in_sign_out
      description: In a lesson, a stand-in plays the seat until the student is back.
      summary: Sign out
      tags:
      - me
      security:
      - StudentToken: []
      responses:
        '204':
          description: No Content
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/papers/:
    get:
      operationId: papers_list
      summary: List papers
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      - in: query
        name: class_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      tags:
      - papers
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPaperList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    post:
      operationId: papers_create
      summary: Make a check-up to print
      tags:
      - papers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaperInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholePaper'
          description: Created
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/papers/{id}/:
    get:
      operationId: papers_retrieve
      summary: Read a paper, with its key and the children's answers
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - papers
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholePaper'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    delete:
      operationId: papers_destroy
      description: Its answers leave the children's records and every report.
      summary: Remove a paper
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - papers
      security:
      - TeacherToken: []
      responses:
        '204':
          description: No Content
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/papers/{id}/answers/:
    post:
      operationId: papers_answers
      description: Each child's replace what they had, so it is safe to repeat. An
        empty list takes a child off the paper.
      summary: Save children's answers
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - papers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnswersInput'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholePaper'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/papers/worksheet/:
    post:
      operationId: papers_worksheet
      description: Try it with `dry_run` first, to see who each name is taken for.
        The same file sent again replaces its answers.
      summary: Save a table of answers to a class's records
      tags:
      - papers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WorksheetInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Worksheet'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/access-log/:
    get:
      operationId: privacy_access_log
      summary: List who viewed, exported, changed or erased children's data, newest
        first
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      - in: query
        name: action
        schema:
          enum:
          - viewed
          - exported
          - changed
          - erased
          type: string
          minLength: 1
      - in: query
        name: teacher_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      - in: query
        name: class_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      - in: query
        name: student_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: With the entries about their whole class.
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAccessLogEntryList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/classes/:
    get:
      operationId: school_classes_list
      description: A coordinator may too. Either can read these classes' reports.
      summary: List every class in the school
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSchoolClassList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/import/:
    post:
      operationId: school_imports_import_school
      description: 'Send `text` or `file`. Next year''s list starts a new year: children
        keep their history by id, and the old classes are archived. It is refused
        while any row has a question.'
      summary: Import the whole school
      tags:
      - school
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SchoolImportInput'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SchoolImportInput'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolImport'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/invitations/:
    get:
      operationId: school_invitations_list
      summary: List the invitations that haven't been accepted
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedInvitationList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    post:
      operationId: school_invitations_create
      description: Inviting the same address again ends the earlier link.
      summary: Invite someone
      tags:
      - school
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
          description: Created
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/invitations/{id}/:
    delete:
      operationId: school_invitations_destroy
      summary: Withdraw an invitation
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '204':
          description: No Content
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/inviting/:
    get:
      operationId: school_inviting_read
      summary: Read who may invite
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inviting'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    put:
      operationId: school_inviting_change
      summary: Decide who may invite
      tags:
      - school
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitingInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inviting'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/privacy/:
    get:
      operationId: privacy_state
      summary: Read the retention period, what it will soon delete, and how backups
        are going
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrivacyState'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/privacy/settings/:
    post:
      operationId: privacy_change
      summary: Set the retention period, or the school's part of the notice for families
      tags:
      - school
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PrivacyInput'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrivacyState'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/report/:
    get:
      operationId: school_reports_report
      description: It takes an administrator's or a coordinator's token.
      summary: Read the school's report, by grade and class
      tags:
      - reports
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SchoolReport'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/students/:
    get:
      operationId: school_students_list
      description: An administrator can then use their id under `/students/`.
      summary: Find any child
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      - in: query
        name: search
        schema:
          type: string
          default: ''
          maxLength: 200
          minLength: 1
        description: Part of a name or an id.
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFoundStudentList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/teachers/:
    get:
      operationId: school_teachers_list
      summary: List every account
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTeacherList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/teachers/{id}/:
    get:
      operationId: school_teachers_retrieve
      summary: Read an account
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Teacher'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    patch:
      operationId: school_teachers_partial_update
      description: Not your own. A coordinator has no classes, and only a teacher
        may have an address that isn't proved.
      summary: Change an account's role
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - school
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedRoleInput'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Teacher'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/teachers/{id}/confirm-address/:
    post:
      operationId: school_teachers_confirm_address
      description: Classes that wait for the address go to it.
      summary: Vouch that an account belongs to the owner of its address
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Teacher'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/teachers/{id}/disable/:
    post:
      operationId: school_teachers_disable
      description: Its sign-ins, tokens and invitations end at once. Its classes are
        kept.
      summary: Disable an account
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Teacher'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/teachers/{id}/enable/:
    post:
      operationId: school_teachers_enable
      summary: Enable a disabled account
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Teacher'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/teachers/{id}/hand-over/:
    post:
      operationId: school_teachers_hand_over
      description: It happens at once if the address is proved, and otherwise when
        its invitation is accepted.
      summary: Hand a teacher's classes to another
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - school
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandOverInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/teachers/{id}/unlink/:
    post:
      operationId: school_teachers_unlink
      description: The next school account to sign in with its address is then linked.
      summary: Unlink an account from the school's OpenID Connect provider
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - school
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Teacher'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/school/undo-import/:
    post:
      operationId: school_imports_undo_import
      summary: Undo the last import of the whole school
      tags:
      - school
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UndoInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Undone'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/:
    get:
      operationId: sessions_list
      description: A session's day is when it started, or else when it opens or was
        made.
      summary: List sessions
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in the class's time zone.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day, in the class's time zone.
      - in: query
        name: class_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      - in: query
        name: student_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: Those set for this student.
      - in: query
        name: game
        schema:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          - paper
          type: string
          minLength: 1
      - in: query
        name: kind
        schema:
          enum:
          - live
          - practice
          type: string
          minLength: 1
      - in: query
        name: status
        schema:
          enum:
          - ready
          - running
          - paused
          - ended
          - cancelled
          type: string
          minLength: 1
      tags:
      - sessions
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSessionList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    post:
      operationId: sessions_create
      description: A live lesson then waits to be started. Practice is open to its
        students at once, or from `opens_at`.
      summary: Set a session
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionInput'
            examples:
              ALesson:
                value:
                  class_id: 1
                  game: frax
                  options:
                    deck: medium
                summary: A lesson
              Practice:
                value:
                  class_id: 1
                  game: war
                  kind: practice
                  games: 3
        required: true
      security:
      - TeacherToken: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Created
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/:
    get:
      operationId: sessions_retrieve
      summary: Read a session, with each student's progress
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    patch:
      operationId: sessions_partial_update
      description: Options that are left out stay as they are. Practice may have `due_at`,
        sent alone, changed at any time.
      summary: Change a session that hasn't started
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSessionSettings'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/add-time/:
    post:
      operationId: sessions_add_time
      description: Each call adds time.
      summary: Put off the end of a lesson and of its timed games
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoreTime'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/arrange/:
    post:
      operationId: seating_arrange
      summary: Make a lesson's tables by hand, before it starts
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Arrangement'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/cancel/:
    post:
      operationId: sessions_cancel
      summary: Cancel a session that hasn't started
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/end/:
    post:
      operationId: sessions_end
      description: What was played still counts in reports.
      summary: Stop a session where it stands
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/finish/:
    post:
      operationId: sessions_finish
      summary: Have every table finish after this round
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/give-seat-back/:
    post:
      operationId: seating_give_seat_back
      summary: Take a student's stand-in away
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StudentChoice'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/move-student/:
    post:
      operationId: seating_move_student
      summary: Seat a student at another table, which may be a new one
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Placing'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/next-activity/:
    post:
      operationId: sessions_next_activity
      summary: End a lesson, and start another game at the same tables
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ActivityInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Created
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/pause/:
    post:
      operationId: sessions_pause
      summary: Pause every table
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/repeat/:
    post:
      operationId: sessions_repeat
      summary: Set the same session again
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      security:
      - TeacherToken: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Created
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/resume/:
    post:
      operationId: sessions_resume
      summary: Resume every table
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/stand-in/:
    post:
      operationId: seating_stand_in
      description: Its moves never count in the child's reports.
      summary: Have the computer play a student's seat
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StudentChoice'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/start/:
    post:
      operationId: sessions_start
      description: Students who are in are put at tables, and the rest are seated
        as they come.
      summary: Start a lesson
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/swap-groups/:
    post:
      operationId: sessions_swap_groups
      summary: End a lesson, and set it for those who waited for a device
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      security:
      - TeacherToken: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: Created
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/swap-seats/:
    post:
      operationId: seating_swap_seats
      summary: Have two students change tables
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Swap'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/sessions/{id}/table-options/:
    post:
      operationId: seating_table_options
      summary: Give one table another level
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableChange'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/:
    get:
      operationId: students_list
      summary: List students
      parameters:
      - in: query
        name: page
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          default: 1
      - in: query
        name: page_size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 100
      - in: query
        name: class_id
        schema:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        description: Those who are in this class now.
      - in: query
        name: school_id
        schema:
          type: string
          minLength: 1
      tags:
      - students
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedStudentList'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    post:
      operationId: students_create
      description: This always makes a new child. A roster import recognises those
        who are there already.
      summary: Add a student
      tags:
      - students
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StudentInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Student'
          description: Created
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/:
    get:
      operationId: students_retrieve
      summary: Read a student
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Student'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    patch:
      operationId: students_partial_update
      summary: Correct a student's name or id
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedNameInput'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Student'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
    delete:
      operationId: students_destroy
      description: Their name and answers are gone for good. To keep their history,
        remove them from the class instead.
      summary: Erase a student
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      security:
      - TeacherToken: []
      responses:
        '204':
          description: No Content
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/card/:
    get:
      operationId: students_card
      description: This needs a read-write token, because whoever has the card can
        play as the child.
      summary: Read a student's sign-in card
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Card'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/erase/:
    post:
      operationId: erasing_erase
      description: The answer says where their name may still be.
      summary: Erase a student, and chosen mentions of them
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ErasureInput'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Erasure'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/languages/:
    patch:
      operationId: students_languages
      description: A page that the child has open changes at once.
      summary: Change a student's language, or their family's
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLanguages'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Student'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/mentions/:
    get:
      operationId: erasing_mentions
      description: Notes on classmates, sessions' titles, and the names of decks and
        classes, under earlier names too.
      summary: Find the text that may name a student
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Mentions'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/merge/:
    post:
      operationId: merging_merge
      description: This record keeps its name and card, and holds both histories.
        It can't be undone.
      summary: Merge another record of the same child into this one
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeInput'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StudentName'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/move/:
    post:
      operationId: students_move
      description: A co-teacher can move them only among the classes of the same owner.
      summary: Move a student to a class, with their history
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClassChoice'
        required: true
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Student'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/reissue-card/:
    post:
      operationId: students_reissue_card
      description: The old card and pictures stop working, and the child is signed
        out.
      summary: Give a student a new card
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Card'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/remove/:
    post:
      operationId: students_remove
      description: Their history stays, and moving them to a class brings them back.
      summary: Take a student off the roster
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Student'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/sign-in/:
    post:
      operationId: students_sign_in
      description: Gives the token for `/me/`. A child is on one device at a time,
        so their last sign-in ends. This one ends if you stop teaching them.
      summary: Sign a student in
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignIn'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
  /api/v1/students/{id}/supports/:
    patch:
      operationId: students_supports
      description: They hold on every device and in every session, from the child's
        next game.
      summary: Change a student's supports
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - students
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSupports'
      security:
      - TeacherToken: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Student'
          description: OK
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: What was sent is wrong. `field` says where.
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: No token, or one that has ended.
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: The token may not do this.
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It doesn't exist, or isn't yours.
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: It can't be done as things stand.
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Too many requests. See `Retry-After`.
        default:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: Any other error, such as 413, 415 or 503.
components:
  schemas:
    AccessLogEntry:
      type: object
      properties:
        id:
          type: integer
        at:
          type: string
          format: date-time
        teacher_id:
          type:
          - integer
          - 'null'
        who:
          type: string
          description: An email address, or the system account that ran a command.
        action:
          enum:
          - viewed
          - exported
          - changed
          - erased
          type: string
        way:
          enum:
          - page
          - api
          - command
          - automatic
          type: string
        what:
          type: string
          description: The address or the command.
        class_id:
          type:
          - integer
          - 'null'
        student_id:
          type:
          - integer
          - 'null'
          description: They may be erased.
      required:
      - action
      - at
      - class_id
      - id
      - student_id
      - teacher_id
      - way
      - what
      - who
    ActivityInput:
      type: object
      properties:
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          type: string
        options:
          allOf:
          - $ref: '#/components/schemas/AnyOptions'
          description: Those left out take their usual value.
        table_size:
          type: integer
          minimum: 1
          description: The game's usual one if left out.
        computer_strength:
          enum:
          - gentle
          - steady
          - sharp
          type: string
        patience:
          type: integer
          maximum: 600
          minimum: 10
          description: Seconds before a slow child is offered help.
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'A lesson: when its tables are told to finish.'
      required:
      - game
      additionalProperties: false
    AnswersInput:
      type: object
      properties:
        students:
          type: array
          items:
            $ref: '#/components/schemas/PaperAnswers'
        done_on:
          type: string
          format: date
          description: Today, unless the paper has a day already.
      additionalProperties: false
    Arrangement:
      type: object
      properties:
        students:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
          description: Anyone left out sits wherever there is room.
      required:
      - students
      additionalProperties: false
    AvatarChoice:
      type: object
      properties:
        avatar:
          enum:
          - fox
          - panda
          - lion
          - koala
          - penguin
          - rabbit
          - tiger
          - monkey
          - pig
          - dragon
          - unicorn
          - octopus
          type: string
      required:
      - avatar
      additionalProperties: false
    BackupStatus:
      type: object
      properties:
        last_worked:
          type:
          - string
          - 'null'
          format: date-time
        failure:
          type: string
          description: Why the latest try failed, or empty.
        is_overdue:
          type: boolean
        kept:
          type: integer
        most_kept:
          type: integer
      required:
      - failure
      - is_overdue
      - kept
      - last_worked
      - most_kept
    BuiltInDeck:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        level:
          type:
          - string
          - 'null'
          description: As `options.deck`, it gives each table its own size.
        recipe:
          $ref: '#/components/schemas/Recipe'
      required:
      - id
      - level
      - name
      - recipe
    Card:
      type: object
      properties:
        url:
          type: string
          description: What the card's QR code holds. Opening it signs the child in.
        pictures:
          type: array
          items:
            type: string
          description: The picture password, in order.
      required:
      - pictures
      - url
    CardCount:
      type: object
      properties:
        face:
          $ref: '#/components/schemas/Fraction'
        representation:
          enum:
          - numeral
          - dots
          - pizza
          type: string
        count:
          type: integer
          maximum: 99
          minimum: 0
      required:
      - count
      - face
      - representation
      additionalProperties: false
    CardInput:
      type: object
      properties:
        card:
          type: string
          description: The address in the card's QR code, or its last part.
          maxLength: 400
      required:
      - card
      additionalProperties: false
    CheckUp:
      type: object
      properties:
        session_id:
          type: integer
        grade:
          type: integer
        is_whole:
          type: boolean
          description: False for an exit ticket or a short check.
        pattern_id:
          type:
          - string
          - 'null'
        students:
          type: array
          items:
            $ref: '#/components/schemas/CheckUpStudent'
      required:
      - grade
      - is_whole
      - pattern_id
      - session_id
      - students
    CheckUpSitting:
      type: object
      properties:
        id:
          type: integer
        grade:
          type: integer
        began_at:
          type: string
          format: date-time
        session_ids:
          type: array
          items:
            type: integer
          description: With any for those who were away.
      required:
      - began_at
      - grade
      - id
      - session_ids
    CheckUpSkill:
      type: object
      properties:
        skill:
          $ref: '#/components/schemas/SkillLevel'
        not_reached_because:
          type:
          - string
          - 'null'
          description: The id of an earlier skill that isn't there yet.
      required:
      - not_reached_because
      - skill
    CheckUpStudent:
      type: object
      properties:
        student:
          $ref: '#/components/schemas/StudentName'
        answers:
          type: integer
        is_complete:
          type: boolean
          description: It ended because nothing more needed asking.
        is_left_out:
          type: boolean
        had_bars:
          type: boolean
          description: Their bars were always on, so the answers count as helped.
        is_rushing:
          type: boolean
        skills:
          type: array
          items:
            $ref: '#/components/schemas/CheckUpSkill'
        patterns:
          type: array
          items:
            type: string
          description: The ids that are named.
        suspected:
          type: array
          items:
            type: string
          description: Likewise for "looks like".
        verdict:
          enum:
          - confirmed
          - cleared
          - unclear
          - null
          type:
          - string
          - 'null'
          description: Of the short check for one pattern.
      required:
      - answers
      - had_bars
      - is_complete
      - is_left_out
      - is_rushing
      - patterns
      - skills
      - student
      - suspected
      - verdict
    ChildsGrowth:
      type: object
      properties:
        student:
          $ref: '#/components/schemas/StudentName'
        steps:
          type:
          - integer
          - 'null'
          description: Levels gained less levels lost. Null if not compared.
      required:
      - steps
      - student
    Class:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        code:
          type: string
          description: What children type to find the class.
        grade:
          type:
          - integer
          - 'null'
        curriculum:
          enum:
          - common-core
          - england
          type: string
        time_zone:
          type: string
        language:
          enum:
          - en-us
          - en-gb
          - es
          - ''
          type: string
          description: Of its children's pages. Empty for each device's own.
        is_sample:
          type: boolean
          description: Its children are simulated.
        created_at:
          type: string
          format: date-time
        archived_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - archived_at
      - code
      - created_at
      - curriculum
      - grade
      - id
      - is_sample
      - language
      - name
      - time_zone
    ClassChoice:
      type: object
      properties:
        class_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      required:
      - class_id
      additionalProperties: false
    ClassFigures:
      type: object
      properties:
        use:
          allOf:
          - $ref: '#/components/schemas/TimePlayed'
          description: In the last 28 days.
        standards:
          type: array
          items:
            $ref: '#/components/schemas/StandardTotal'
        growth:
          allOf:
          - $ref: '#/components/schemas/MoveCounts'
          description: Between each class's first and latest check-up.
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/CommonPattern'
          description: The commonest first.
        class_id:
          type: integer
        name:
          type: string
      required:
      - class_id
      - growth
      - name
      - patterns
      - standards
      - use
    ClassInput:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        time_zone:
          type: string
          default: UTC
          description: Such as `Europe/London`.
        grade:
          type:
          - integer
          - 'null'
          maximum: 7
          minimum: 2
          description: A US grade number.
        curriculum:
          enum:
          - common-core
          - england
          type: string
          description: '`common-core` at first.'
        language:
          enum:
          - en-us
          - en-gb
          - es
          - ''
          type: string
          description: Of its children's pages. Empty for each device's own.
      required:
      - name
      additionalProperties: false
    ClassPath:
      type: object
      properties:
        is_open:
          type: boolean
        students:
          type: array
          items:
            $ref: '#/components/schemas/StudentPath'
      required:
      - is_open
      - students
    ClassPlan:
      type: object
      properties:
        unit:
          type: string
        title:
          type: string
        starts_on:
          type: string
          format: date
        weekdays:
          type: array
          items:
            type: integer
        days_off:
          type: array
          items:
            type: string
            format: date
          description: Those still to come.
        takes_turns:
          type: boolean
        standards:
          type: array
          items:
            $ref: '#/components/schemas/UnitStandard'
          description: What the unit teaches, in the class's curriculum.
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/UnitStandard'
          description: The grade's fraction standards that it doesn't teach.
        current_lesson_id:
          type:
          - integer
          - 'null'
        next_lesson_id:
          type:
          - integer
          - 'null'
        lessons:
          type: array
          items:
            $ref: '#/components/schemas/PlanLesson'
      required:
      - current_lesson_id
      - days_off
      - left_out
      - lessons
      - next_lesson_id
      - standards
      - starts_on
      - takes_turns
      - title
      - unit
      - weekdays
    CommonPattern:
      type: object
      properties:
        name:
          type: string
        pattern_ids:
          type: array
          items:
            type: string
        children:
          type: integer
      required:
      - children
      - name
      - pattern_ids
    Deck:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        option:
          type: string
          readOnly: true
          description: What to give as a FRAX session's `options.deck`.
        recipe:
          $ref: '#/components/schemas/Recipe'
        updated_at:
          type: string
          format: date-time
      required:
      - id
      - name
      - option
      - recipe
      - updated_at
    DeckInput:
      type: object
      properties:
        recipe:
          $ref: '#/components/schemas/Recipe'
        name:
          type: string
          maxLength: 80
      required:
      - name
      - recipe
      additionalProperties: false
    Delivery:
      type: object
      properties:
        link:
          type:
          - string
          - 'null'
          description: To pass on. Null if it was mailed, or none is needed.
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
          description: What that one link brings.
      required:
      - invitations
      - link
    Erasure:
      type: object
      properties:
        blotted:
          type: integer
          description: Mentions that were replaced by `…`.
        left:
          type: integer
          description: Possible mentions that stay.
        is_file_pending:
          type: boolean
          description: SQLite's file may hold traces until it can be rewritten.
        in_backups_until:
          type:
          - string
          - 'null'
          format: date-time
          description: When the last automatic backup that holds them will go.
      required:
      - blotted
      - in_backups_until
      - is_file_pending
      - left
    ErasureInput:
      type: object
      properties:
        mentions:
          type: array
          items:
            type: string
            maxLength: 64
          description: The keys of those that mean this child. Without it, only full
            names change.
      additionalProperties: false
    Error:
      type: object
      properties:
        code:
          type: string
          description: Stable, for programs.
        detail:
          type: string
          description: For people.
        field:
          type: string
          description: What is at fault, such as `students.3.given`.
      required:
      - code
      - detail
    Event:
      type: object
      properties:
        number:
          type: integer
        at:
          type: string
          format: date-time
        by:
          enum:
          - student
          - computer
          - stand-in
          - clock
          - teacher
          type: string
        seat:
          type:
          - integer
          - 'null'
          description: The seat whose move caused it.
        student_id:
          type:
          - integer
          - 'null'
          description: Set only when the child made the move.
        event:
          $ref: '#/components/schemas/AnyEvent'
      required:
      - at
      - by
      - event
      - number
      - seat
      - student_id
    Evidence:
      type: object
      description: One answer. The match may be from an earlier class, which the teacher
        can't open.
      properties:
        at:
          type: string
          format: date-time
        match_id:
          type: integer
        event:
          type: integer
          description: Its number among the match's events.
        round:
          type: integer
        kind:
          enum:
          - sum
          - call
          - picture
          - comparison
          - pair
          - choice
          - colouring
          - placement
          - stuck
          - difference
          - number-line
          - renaming
          - regrouping
          type: string
        cards:
          type: array
          items:
            $ref: '#/components/schemas/ShownNumber'
        goal:
          oneOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        answer:
          type: string
        right_answer:
          type: string
        is_helped:
          type: boolean
        turn:
          oneOf:
          - $ref: '#/components/schemas/EvidenceTurn'
          - type: 'null'
          description: In Capture only.
      required:
      - answer
      - at
      - cards
      - event
      - goal
      - is_helped
      - kind
      - match_id
      - right_answer
      - round
      - turn
    EvidenceTurn:
      type: object
      properties:
        board:
          type: string
          description: 'Before the move, as `AA. BBB.`: a letter for each seat''s
            sections.'
        seat:
          type: integer
        roll:
          type: array
          items:
            type: integer
        fraction:
          oneOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        sections:
          type: array
          items:
            type: array
            items:
              type: integer
          description: Each is a square and a section of it, counted from 0.
        better_fraction:
          oneOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
          description: Of a move to set beside the child's.
        better_sections:
          type: array
          items:
            type: array
            items:
              type: integer
          description: Each is a square and a section of it, counted from 0.
      required:
      - better_fraction
      - better_sections
      - board
      - fraction
      - roll
      - seat
      - sections
    Expiring:
      type: object
      properties:
        class_id:
          type: integer
        student_id:
          type:
          - integer
          - 'null'
          description: Null where the whole class goes.
        deleted_from:
          type: string
          format: date-time
      required:
      - class_id
      - deleted_from
      - student_id
    Finding:
      type: object
      properties:
        student:
          $ref: '#/components/schemas/StudentName'
        name:
          type: string
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/Pattern'
          description: Several when the answers fit them equally.
        hits:
          type: integer
          description: Recent answers that fit.
        chances:
          type: integer
          description: Recent questions that could show it.
        evidence:
          type: array
          items:
            $ref: '#/components/schemas/Evidence'
          description: The latest few, newest first.
      required:
      - chances
      - evidence
      - hits
      - name
      - patterns
      - student
    Forecast:
      type: object
      description: From seeded games, so one deck always gets one forecast. Shares
        of rounds run from 0 to 1.
      properties:
        any_card:
          type: number
          format: double
          description: Rounds that score if any card is played.
        fair_share:
          type: number
          format: double
          description: If each keeps to their share.
        exact:
          type: number
          format: double
          description: Rounds whose total is the goal.
        level:
          type:
          - string
          - 'null'
          description: The level that it plays like.
        totals:
          type: array
          items:
            $ref: '#/components/schemas/TotalShare'
        advice:
          type: array
          items:
            type: string
      required:
      - advice
      - any_card
      - exact
      - fair_share
      - level
      - totals
    FoundStudent:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        school_id:
          type: string
        class_id:
          type: integer
          description: Their present class, or else their last.
        left_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - class_id
      - id
      - left_at
      - name
      - school_id
    Game:
      type: object
      properties:
        id:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          type: string
        name:
          type: string
        description:
          type: string
        table_sizes:
          type: array
          items:
            type: integer
        usual_table_size:
          type: integer
        usual_options:
          $ref: '#/components/schemas/AnyOptions'
        table_options:
          type: array
          items:
            type: string
          description: Those that may differ by table.
      required:
      - description
      - id
      - name
      - table_options
      - table_sizes
      - usual_options
      - usual_table_size
    GoalCount:
      type: object
      properties:
        value:
          $ref: '#/components/schemas/Fraction'
        count:
          type: integer
          maximum: 99
          minimum: 0
      required:
      - count
      - value
      additionalProperties: false
    GradeFigures:
      type: object
      properties:
        use:
          allOf:
          - $ref: '#/components/schemas/TimePlayed'
          description: In the last 28 days.
        standards:
          type: array
          items:
            $ref: '#/components/schemas/StandardTotal'
        growth:
          allOf:
          - $ref: '#/components/schemas/MoveCounts'
          description: Between each class's first and latest check-up.
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/CommonPattern'
          description: The commonest first.
        grade:
          type:
          - integer
          - 'null'
        curriculum:
          type: string
        name:
          type: string
        classes:
          type: array
          items:
            $ref: '#/components/schemas/ClassFigures'
          description: In order of name.
      required:
      - classes
      - curriculum
      - grade
      - growth
      - name
      - patterns
      - standards
      - use
    Gradebook:
      type: object
      properties:
        is_behind:
          type: boolean
          description: Some moves have yet to be taken in. Ask again in a moment.
        curriculum:
          type: string
        grade:
          type: integer
        totals:
          type: array
          items:
            $ref: '#/components/schemas/StandardTotal'
        students:
          type: array
          items:
            $ref: '#/components/schemas/GradebookRow'
      required:
      - curriculum
      - grade
      - is_behind
      - students
      - totals
    GradebookRow:
      type: object
      properties:
        student:
          $ref: '#/components/schemas/StudentName'
        levels:
          type: array
          items:
            $ref: '#/components/schemas/StandardLevel'
      required:
      - levels
      - student
    Group:
      type: object
      properties:
        name:
          type: string
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/Pattern'
        members:
          type: array
          items:
            $ref: '#/components/schemas/GroupMember'
      required:
      - members
      - name
      - patterns
    GroupMember:
      type: object
      properties:
        student:
          $ref: '#/components/schemas/StudentName'
        hits:
          type: integer
        chances:
          type: integer
      required:
      - chances
      - hits
      - student
    GroupMove:
      type: object
      properties:
        student_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        group:
          enum:
          - pattern
          - teacher
          - practice
          - more
          type: string
      required:
      - group
      - student_id
      additionalProperties: false
    GroupsControl:
      type: object
      properties:
        action:
          enum:
          - pause
          - resume
          - end
          type: string
      required:
      - action
      additionalProperties: false
    Growth:
      type: object
      properties:
        grade:
          type: integer
        first_day:
          type: string
          format: date
        last_day:
          type: string
          format: date
        check_ups:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/CheckUpSitting'
          description: Null between dates.
        moves:
          $ref: '#/components/schemas/MoveCounts'
        standards:
          type: array
          items:
            $ref: '#/components/schemas/StandardChange'
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/PatternChange'
        use:
          allOf:
          - $ref: '#/components/schemas/TimePlayed'
          description: In between, by the children who were compared.
        students:
          type: array
          items:
            $ref: '#/components/schemas/ChildsGrowth'
      required:
      - check_ups
      - first_day
      - grade
      - last_day
      - moves
      - patterns
      - standards
      - students
      - use
    GrowthReport:
      type: object
      properties:
        is_behind:
          type: boolean
          description: Some moves have yet to be taken in. Ask again in a moment.
        check_ups:
          type: array
          items:
            $ref: '#/components/schemas/CheckUpSitting'
          description: Every whole check-up that the class has sat, oldest first.
        growth:
          oneOf:
          - $ref: '#/components/schemas/Growth'
          - type: 'null'
          description: Null if nothing was chosen, and the class hasn't sat two.
      required:
      - check_ups
      - growth
      - is_behind
    HandOverInput:
      type: object
      properties:
        email:
          type: string
          format: email
          description: Of the teacher who takes over.
          maxLength: 254
        class_ids:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: Without it, all of them.
          minItems: 1
      required:
      - email
      additionalProperties: false
    HarderCase:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        is_needed:
          type: boolean
          description: Whether `secure` must wait until it has been tried.
      required:
      - id
      - is_needed
      - name
    HarderDeck:
      type: object
      properties:
        deck:
          type:
          - string
          - 'null'
          description: 'FRAX''s option `deck`, one level up. Null after `hard`: build
            a deck with finer parts.'
        students:
          type: array
          items:
            $ref: '#/components/schemas/StudentName'
      required:
      - deck
      - students
    Home:
      type: object
      properties:
        student_id:
          type: integer
        display_name:
          type: string
        match_id:
          type:
          - integer
          - 'null'
          description: Where they sit. It outlasts the game's end.
        lesson_id:
          type:
          - integer
          - 'null'
          description: The live session that they are in now.
        practice:
          type: array
          items:
            $ref: '#/components/schemas/Practice'
      required:
      - display_name
      - lesson_id
      - match_id
      - practice
      - student_id
    ImportedClass:
      type: object
      properties:
        class_id:
          type:
          - integer
          - 'null'
          description: Null for a new class in a dry run.
        name:
          type: string
        teachers:
          type: array
          items:
            $ref: '#/components/schemas/ImportedTeacher'
        students:
          type: array
          items:
            $ref: '#/components/schemas/ImportedStudent'
      required:
      - class_id
      - name
      - students
      - teachers
    ImportedStudent:
      type: object
      properties:
        outcome:
          enum:
          - new
          - same
          - updated
          - returns
          - elsewhere
          - unclear
          - skipped
          type: string
          description: '`returns` joins with their history; `elsewhere` stays in the
            class that they moved to; `unclear`, in a dry run, would have the import
            refused.'
        student_id:
          type:
          - integer
          - 'null'
          description: Null for a new child in a dry run.
        given:
          type: string
        family:
          type: string
        school_id:
          type: string
        row:
          type: integer
        question:
          oneOf:
          - $ref: '#/components/schemas/RowQuestion'
          - type: 'null'
          description: Who else this row may be, unless that was answered.
      required:
      - family
      - given
      - outcome
      - question
      - row
      - school_id
      - student_id
    ImportedTeacher:
      type: object
      properties:
        email:
          type: string
        standing:
          enum:
          - teaches
          - given
          - invited
          - awaited
          - refused
          type: string
          description: '`refused` is disabled, or a coordinator.'
      required:
      - email
      - standing
    Invitation:
      type: object
      properties:
        id:
          type: integer
        email:
          type: string
        role:
          enum:
          - teacher
          - coordinator
          - administrator
          type: string
        class_id:
          type:
          - integer
          - 'null'
        invited_by:
          type: integer
        created_at:
          type: string
          format: date-time
          description: The link works for 14 days from then.
      required:
      - class_id
      - created_at
      - email
      - id
      - invited_by
      - role
    InvitationInput:
      type: object
      properties:
        email:
          type: string
          format: email
          maxLength: 254
        role:
          enum:
          - teacher
          - coordinator
          - administrator
          type: string
          default: teacher
      required:
      - email
      additionalProperties: false
    Inviting:
      type: object
      properties:
        teachers_may_invite:
          type: boolean
      required:
      - teachers_may_invite
    InvitingInput:
      type: object
      properties:
        teachers_may_invite:
          type: boolean
      required:
      - teachers_may_invite
      additionalProperties: false
    Languages:
      type: object
      properties:
        language:
          enum:
          - en-us
          - en-gb
          - es
          - ''
          type: string
          description: Of the child's pages and card. Empty for the class's.
        family_language:
          enum:
          - en-us
          - en-gb
          - es
          - ''
          type: string
          description: Of the page for their family. Empty for the child's.
      required:
      - family_language
      - language
      additionalProperties: false
    LeftOutRow:
      type: object
      properties:
        row:
          type: integer
        reason:
          type: string
      required:
      - reason
      - row
    LessonSlide:
      type: object
      properties:
        slide:
          type: integer
          minimum: 0
          description: 'Each talk has two: its question, then its answer.'
      required:
      - slide
      additionalProperties: false
    LessonStep:
      type: object
      properties:
        step:
          enum:
          - opening
          - game
          - ticket
          - done
          type: string
          description: Its first if left out.
      additionalProperties: false
    LevelCounts:
      type: object
      properties:
        secure:
          type: integer
        getting_there:
          type: integer
        needs_help:
          type: integer
        not_enough_evidence:
          type: integer
      required:
      - getting_there
      - needs_help
      - not_enough_evidence
      - secure
    LevelInput:
      type: object
      properties:
        student_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        standard:
          type: string
          description: Its code, as in the gradebook.
        level:
          enum:
          - not-enough-evidence
          - needs-help
          - getting-there
          - secure
          type: string
        reason:
          type: string
      required:
      - level
      - reason
      - standard
      - student_id
      additionalProperties: false
    Mastery:
      type: object
      properties:
        student:
          $ref: '#/components/schemas/StudentName'
        skills:
          type: array
          items:
            $ref: '#/components/schemas/SkillLevel'
      required:
      - skills
      - student
    Match:
      type: object
      properties:
        id:
          type: integer
        class_id:
          type: integer
        session_id:
          type: integer
        table:
          type: integer
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          - paper
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/Sitting'
        scores:
          type: array
          items:
            $ref: '#/components/schemas/Fraction'
          description: By seat.
        round:
          type: integer
        is_over:
          type: boolean
          description: Played to its end. A match that was stopped is finished, not
            over.
        started_at:
          type: string
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - class_id
      - finished_at
      - game
      - id
      - is_over
      - players
      - round
      - scores
      - session_id
      - started_at
      - table
    Mention:
      type: object
      properties:
        key:
          type: string
          description: It changes when the text does.
        kind:
          type: string
          description: 'Whose text it is: `note`, `assignment`, `classroom`, `saveddeck`…'
        before:
          type: string
        words:
          type: string
          description: What would be replaced.
        after:
          type: string
        is_full_name:
          type: boolean
          description: And nobody else's in the class.
      required:
      - after
      - before
      - is_full_name
      - key
      - kind
      - words
    Mentions:
      type: object
      properties:
        mentions:
          type: array
          items:
            $ref: '#/components/schemas/Mention'
        elsewhere:
          type: integer
          description: In other teachers' text, where only full names change.
      required:
      - elsewhere
      - mentions
    MergeInput:
      type: object
      properties:
        other_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: The record that is merged into this one, and deleted.
      required:
      - other_id
      additionalProperties: false
    MoreTime:
      type: object
      properties:
        minutes:
          type: integer
          maximum: 120
          minimum: 1
          default: 5
      additionalProperties: false
    MoveCounts:
      type: object
      properties:
        compared:
          type: integer
          description: Children who have a level both times.
        up:
          type: integer
          description: By any step in one standard, or by two levels or more over
            all of them.
        same:
          type: integer
        down:
          type: integer
        is_beyond_chance:
          type: boolean
          description: By a two-sided sign test at 5%. It says nothing of cause.
      required:
      - compared
      - down
      - is_beyond_chance
      - same
      - up
    MoveInput:
      type: object
      properties:
        id:
          type: string
          description: Up to 48 letters, digits, `-` and `_`. New for each move, same
            for a retry.
        phase:
          type: string
          description: From the screen that the move answers.
        move:
          $ref: '#/components/schemas/AnyMove'
      required:
      - id
      - move
      - phase
      additionalProperties: false
    MyPathShape:
      type: object
      properties:
        stage:
          allOf:
          - $ref: '#/components/schemas/PathStage'
          description: What they play next.
        is_at_end:
          type: boolean
          description: They have beaten the last robot.
        stars:
          type: integer
        robots_beaten:
          type: array
          items:
            type: string
        is_open:
          type: boolean
          description: False while the teacher has closed it, or a lesson is on.
        goal:
          type: string
        most_right:
          type: integer
          description: In one game.
        most_in_a_row:
          type: integer
        last_game:
          oneOf:
          - $ref: '#/components/schemas/PathResult'
          - type: 'null'
        stops:
          type: array
          items:
            $ref: '#/components/schemas/PathStop'
          description: Every stage, in order.
      required:
      - goal
      - is_at_end
      - is_open
      - last_game
      - most_in_a_row
      - most_right
      - robots_beaten
      - stage
      - stars
      - stops
    NameInput:
      type: object
      properties:
        given:
          type: string
          maxLength: 60
        family:
          type: string
          default: ''
          maxLength: 60
        school_id:
          type: string
          default: ''
          maxLength: 64
      required:
      - given
      additionalProperties: false
    NameMatch:
      type: object
      properties:
        name:
          type: string
          description: As in the file.
        student_id:
          type:
          - integer
          - 'null'
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: Null leaves that name unsaved.
      required:
      - name
      - student_id
      additionalProperties: false
    OwnLanguage:
      type: object
      properties:
        language:
          enum:
          - en-us
          - en-gb
          - es
          - ''
          type: string
          description: Of your pages and mail. Empty for the browser's.
      required:
      - language
    OwnLanguageInput:
      type: object
      properties:
        language:
          enum:
          - en-us
          - en-gb
          - es
          - ''
          type: string
          description: Of your pages and mail. Empty for the browser's.
      required:
      - language
      additionalProperties: false
    PaginatedAccessLogEntryList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/AccessLogEntry'
    PaginatedBuiltInDeckList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/BuiltInDeck'
    PaginatedCheckUpList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/CheckUp'
    PaginatedClassList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Class'
    PaginatedDeckList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Deck'
    PaginatedEventList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
    PaginatedFindingList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
    PaginatedFoundStudentList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/FoundStudent'
    PaginatedGameList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
    PaginatedInvitationList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
    PaginatedMasteryList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Mastery'
    PaginatedMatchList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Match'
    PaginatedPaperList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Paper'
    PaginatedSchoolClassList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/SchoolClass'
    PaginatedSessionList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Session'
    PaginatedStudentList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Student'
    PaginatedTeacherList:
      type: object
      required:
      - count
      - next
      - previous
      - results
      properties:
        count:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: That page's address.
        previous:
          type:
          - string
          - 'null'
          description: That page's address.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Teacher'
    Paper:
      type: object
      properties:
        id:
          type: integer
        class_id:
          type: integer
        title:
          type: string
        counts_as:
          type: string
          description: '`check-up`, or `paper` for a worksheet.'
        session_id:
          type:
          - integer
          - 'null'
          description: Null until it has answers.
        done_on:
          type:
          - string
          - 'null'
          format: date
        created_at:
          type: string
          format: date-time
      required:
      - class_id
      - counts_as
      - created_at
      - done_on
      - id
      - session_id
      - title
    PaperAnswers:
      type: object
      properties:
        student_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        answers:
          type: array
          items:
            type:
            - string
            - 'null'
            maxLength: 40
          description: In the questions' order, as in a move. `?` is not sure, empty
            is blank, and null wasn't reached.
          maxItems: 200
      required:
      - answers
      - student_id
      additionalProperties: false
    PaperInput:
      type: object
      properties:
        class_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        grade:
          type: integer
          maximum: 5
          minimum: 3
        key:
          type: string
          default: ''
          description: Sent again, it gives the paper that it made.
          maxLength: 48
      required:
      - class_id
      - grade
      additionalProperties: false
    PatchedClassInput:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        time_zone:
          type: string
          default: UTC
          description: Such as `Europe/London`.
        grade:
          type:
          - integer
          - 'null'
          maximum: 7
          minimum: 2
          description: A US grade number.
        curriculum:
          enum:
          - common-core
          - england
          type: string
          description: '`common-core` at first.'
        language:
          enum:
          - en-us
          - en-gb
          - es
          - ''
          type: string
          description: Of its children's pages. Empty for each device's own.
      additionalProperties: false
    PatchedLanguages:
      type: object
      properties:
        language:
          enum:
          - en-us
          - en-gb
          - es
          - ''
          type: string
          description: Of the child's pages and card. Empty for the class's.
        family_language:
          enum:
          - en-us
          - en-gb
          - es
          - ''
          type: string
          description: Of the page for their family. Empty for the child's.
      additionalProperties: false
    PatchedLessonChanges:
      type: object
      properties:
        place:
          type: integer
          minimum: 1
        is_skipped:
          type: boolean
        title:
          type: string
          maxLength: 120
        aim:
          type: string
          maxLength: 2000
        notes:
          type: string
          maxLength: 2000
        discussion:
          type: array
          items:
            type: string
            maxLength: 400
          maxItems: 5
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          type: string
        options:
          allOf:
          - $ref: '#/components/schemas/AnyOptions'
          description: Those left out stay as they are.
        table_size:
          type: integer
          minimum: 1
        ticket_skills:
          type: array
          items:
            enum:
            - read-pictures
            - number-line
            - equivalents
            - compare
            - add-like
            - improper
            - add-unlike
            - subtract
            - estimate
            type: string
          maxItems: 20
      additionalProperties: false
    PatchedNameInput:
      type: object
      properties:
        given:
          type: string
          maxLength: 60
        family:
          type: string
          default: ''
          maxLength: 60
        school_id:
          type: string
          default: ''
          maxLength: 64
      additionalProperties: false
    PatchedRoleInput:
      type: object
      properties:
        role:
          enum:
          - teacher
          - coordinator
          - administrator
          type: string
      additionalProperties: false
    PatchedSessionSettings:
      type: object
      properties:
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          type: string
        options:
          allOf:
          - $ref: '#/components/schemas/AnyOptions'
          description: Those left out take their usual value.
        table_size:
          type: integer
          minimum: 1
          description: The game's usual one if left out.
        computer_strength:
          enum:
          - gentle
          - steady
          - sharp
          type: string
        patience:
          type: integer
          maximum: 600
          minimum: 10
          description: Seconds before a slow child is offered help.
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'A lesson: when its tables are told to finish.'
        kind:
          enum:
          - live
          - practice
          type: string
          description: '`live` if left out.'
        title:
          type: string
          description: Children never see it.
          maxLength: 120
        student_ids:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: The whole class if left out or null.
          maxItems: 2000
        takes_turns:
          type: boolean
          description: The rest of the class waits for a device.
        shares_devices:
          type: boolean
          description: 'A lesson: two or three children may sign in on one device.'
        seating:
          enum:
          - random
          - similar
          - mixed
          - hand
          type: string
        opens_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Practice only.
        due_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Practice only.
        games:
          type: integer
          maximum: 20
          minimum: 1
          description: 'Practice: how many games make it done.'
      additionalProperties: false
    PatchedSupports:
      type: object
      properties:
        has_bars:
          type: boolean
          description: Bars are always on.
        reads_aloud:
          type: boolean
          description: Pages speak each step.
        has_more_time:
          type: boolean
          description: The table waits twice as long for them.
        highest_rung:
          type:
          - integer
          - 'null'
          maximum: 4
          minimum: 1
          description: Null for no limit.
      additionalProperties: false
    PathResult:
      type: object
      properties:
        match_id:
          type: integer
        stage_id:
          type: string
        asked:
          type: integer
        right:
          type: integer
        stars:
          type: integer
        is_win:
          type: boolean
      required:
      - asked
      - is_win
      - match_id
      - right
      - stage_id
      - stars
    PathStage:
      type: object
      properties:
        id:
          type: string
        number:
          type: integer
          readOnly: true
          description: Its place on the path, from 1.
        title:
          type: string
        land:
          type: string
        topic:
          type: string
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          type: string
        robot:
          type: string
          description: Whose land it is in.
        is_duel:
          type: boolean
          description: It must be won, as well as earn two stars.
      required:
      - game
      - id
      - is_duel
      - land
      - number
      - robot
      - title
      - topic
    PathStop:
      type: object
      properties:
        stage:
          $ref: '#/components/schemas/PathStage'
        stars:
          type: integer
          description: The most that they have won here, of 3.
        is_open:
          type: boolean
          description: They have reached it, and may play it.
      required:
      - is_open
      - stage
      - stars
    Pattern:
      type: object
      properties:
        id:
          enum:
          - add-across
          - numerators-not-converted
          - keep-larger-denominator
          - convert-then-add-across
          - multiply
          - numerators-only
          - subtract-across
          - adds-crosswise
          - renames-by-adding
          - part-to-part
          - counts-the-missing-part
          - counts-the-marks
          - whole-line-is-one
          - equal-fails
          - improper-is-small
          - bigger-numbers-win
          - gap-thinking
          - smaller-denominator-wins
          - overfills
          - colours-decided-squares
          - half-is-enough
          - counts-sections
          - picks-the-smaller
          - misses-equivalents
          - whole-number-roll
          type: string
        skill_id:
          enum:
          - read-pictures
          - number-line
          - equivalents
          - compare
          - half
          - add-like
          - split
          - improper
          - add-unlike
          - subtract
          - estimate
          type: string
        name:
          type: string
        example:
          type: string
        reteach:
          type: string
          description: About two minutes, with a board and paper.
      required:
      - example
      - id
      - name
      - reteach
      - skill_id
    PatternChange:
      type: object
      properties:
        name:
          type: string
        pattern_ids:
          type: array
          items:
            type: string
        before:
          type: integer
          description: Children for whom it was named the first time.
        gone:
          type: integer
        remaining:
          type: integer
        unclear:
          type: integer
          description: Neither seen again nor answered rightly often enough.
        new:
          type: integer
          description: Named only the second time.
      required:
      - before
      - gone
      - name
      - new
      - pattern_ids
      - remaining
      - unclear
    Placing:
      type: object
      properties:
        student_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        table:
          type:
          - integer
          - 'null'
          maximum: 999
          minimum: 1
          description: Null for wherever there is room.
      required:
      - student_id
      additionalProperties: false
    PlanCopy:
      type: object
      properties:
        class_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: The class that gets the copy.
      required:
      - class_id
      additionalProperties: false
    PlanDays:
      type: object
      properties:
        starts_on:
          type: string
          format: date
        weekdays:
          type: array
          items:
            type: integer
            maximum: 7
            minimum: 1
          description: 1 is Monday.
          maxItems: 7
        days_off:
          type: array
          items:
            type: string
            format: date
          maxItems: 200
        takes_turns:
          type: boolean
          description: 'Too few devices: whoever is signed in plays.'
      additionalProperties: false
    PlanLesson:
      type: object
      properties:
        id:
          type: integer
        place:
          type: integer
          description: In the plan, from 1.
        day:
          type:
          - string
          - 'null'
          format: date
          description: When it was taught, or will be. Null if it is skipped.
        is_skipped:
          type: boolean
        step:
          type: string
          description: Empty until it is begun, and then one of `steps`.
        steps:
          type: array
          items:
            type: string
        slide:
          type: integer
        title:
          type: string
        aim:
          type: string
        notes:
          type: string
        opening:
          type: array
          items:
            $ref: '#/components/schemas/Talk'
        activity:
          $ref: '#/components/schemas/UnitActivity'
        discussion:
          type: array
          items:
            type: string
        ticket_skills:
          type: array
          items:
            type: string
        standards:
          type: array
          items:
            $ref: '#/components/schemas/UnitStandard'
        game_session_id:
          type:
          - integer
          - 'null'
        ticket_session_id:
          type:
          - integer
          - 'null'
      required:
      - activity
      - aim
      - day
      - discussion
      - game_session_id
      - id
      - is_skipped
      - notes
      - opening
      - place
      - slide
      - standards
      - step
      - steps
      - ticket_session_id
      - ticket_skills
      - title
    Played:
      type: object
      properties:
        match_id:
          type: integer
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          - paper
          type: string
        version:
          type: integer
          description: Rises with every change to the match.
        seat:
          type:
          - integer
          - 'null'
          description: Whose view this is. Null for the public one.
        names:
          type: array
          items:
            type: string
          description: By seat.
        faces:
          type: array
          items:
            type: string
          description: By seat, the address of the child's avatar or the robot's face.
        scores:
          type: array
          items:
            $ref: '#/components/schemas/Fraction'
          description: By seat.
        round:
          type: integer
        rounds:
          type:
          - integer
          - 'null'
          description: Null when the game has no set length.
        rounds_played:
          type: array
          items:
            type: integer
          description: Once the game is over, the rounds in which this student moved.
        phase:
          type: string
          description: Names the question before this seat. Send it back with the
            move.
        next_moves:
          type: array
          items:
            type: string
          description: The kinds of move that answer it. Empty while the seat must
            wait.
        view:
          $ref: '#/components/schemas/AnyView'
        is_over:
          type: boolean
          description: Played to its end.
        is_stopped:
          type: boolean
          description: Stopped before its end.
        is_paused:
          type: boolean
        is_finishing:
          type: boolean
          description: It ends at its next fair moment.
        has_stand_in:
          type: boolean
          description: The computer plays this seat until the student comes back.
        offered_help:
          type: boolean
          description: The table is waiting, and will soon go on without an answer.
        game_seconds:
          type:
          - integer
          - 'null'
          description: Left in a timed game.
        turn_seconds:
          type:
          - integer
          - 'null'
          description: Left for a timed move.
        is_repeat:
          type: boolean
          description: A move with this id was played before, so nothing changed.
      required:
      - faces
      - game
      - game_seconds
      - has_stand_in
      - is_finishing
      - is_over
      - is_paused
      - is_repeat
      - is_stopped
      - match_id
      - names
      - next_moves
      - offered_help
      - phase
      - round
      - rounds
      - rounds_played
      - scores
      - seat
      - turn_seconds
      - version
      - view
    Practice:
      type: object
      properties:
        session_id:
          type: integer
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          type: string
        is_open:
          type: boolean
        games:
          type: integer
        games_done:
          type: integer
        opens_at:
          type:
          - string
          - 'null'
          format: date-time
        due_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - due_at
      - game
      - games
      - games_done
      - is_open
      - opens_at
      - session_id
    PrivacyInput:
      type: object
      properties:
        retention_months:
          type:
          - integer
          - 'null'
          maximum: 240
          minimum: 1
          description: Null keeps everything.
        name:
          type: string
          description: The school's.
          maxLength: 120
        privacy_contact:
          type: string
          maxLength: 200
      additionalProperties: false
    PrivacyState:
      type: object
      properties:
        retention_months:
          type:
          - integer
          - 'null'
        name:
          type: string
        privacy_contact:
          type: string
        expiring:
          type: array
          items:
            $ref: '#/components/schemas/Expiring'
          description: Until a person has been warned, by a page or by mail, the day
            moves on.
        backups:
          $ref: '#/components/schemas/BackupStatus'
      required:
      - backups
      - expiring
      - name
      - privacy_contact
      - retention_months
    Progress:
      type: object
      properties:
        student:
          $ref: '#/components/schemas/StudentName'
        status:
          enum:
          - absent
          - waiting
          - other-group
          - not-started
          - no-move
          - in-progress
          - done
          type: string
        table:
          type:
          - integer
          - 'null'
        games_done:
          type: integer
        match_id:
          type:
          - integer
          - 'null'
          description: Their latest match.
      required:
      - games_done
      - match_id
      - status
      - student
      - table
    ProposedGroup:
      type: object
      properties:
        group:
          enum:
          - pattern
          - teacher
          - practice
          - more
          type: string
        name:
          type: string
        reason:
          type: string
        skill:
          type: string
        pattern:
          type:
          - string
          - 'null'
        activity:
          $ref: '#/components/schemas/UnitActivity'
        members:
          type: array
          items:
            $ref: '#/components/schemas/ProposedMember'
      required:
      - activity
      - group
      - members
      - name
      - pattern
      - reason
      - skill
    ProposedMatch:
      type: object
      properties:
        name:
          type: string
        answers:
          type: integer
        student_id:
          type:
          - integer
          - 'null'
        is_saved:
          type: boolean
          description: Or would be. A match that is only likely must be sent in `matches`.
      required:
      - answers
      - is_saved
      - name
      - student_id
    ProposedMember:
      type: object
      properties:
        student:
          $ref: '#/components/schemas/StudentName'
        right:
          type: integer
        asked:
          type: integer
          description: In the exit ticket if they took one, and otherwise in the game.
        is_moved:
          type: boolean
          description: By the teacher.
        is_moved_up:
          type: boolean
          description: Since the class's last groups.
      required:
      - asked
      - is_moved
      - is_moved_up
      - right
      - student
    Recipe:
      type: object
      properties:
        players:
          type: integer
          maximum: 8
          minimum: 2
          description: Other tables get it scaled.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CardCount'
          maxItems: 400
        goals:
          type: array
          items:
            $ref: '#/components/schemas/GoalCount'
          maxItems: 400
      required:
      - cards
      - goals
      - players
      additionalProperties: false
    RecipeInput:
      type: object
      properties:
        recipe:
          $ref: '#/components/schemas/Recipe'
      required:
      - recipe
      additionalProperties: false
    Report:
      type: object
      properties:
        is_behind:
          type: boolean
          description: Some moves have yet to be taken in. Ask again in a moment.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/Group'
          description: Children who share a pattern, the largest group first.
        suspected:
          type: array
          items:
            $ref: '#/components/schemas/Group'
          description: 'Likewise for "looks like": too few answers to be sure. Not
            for families.'
        students:
          type: array
          items:
            $ref: '#/components/schemas/StudentSummary'
        harder_decks:
          type: array
          items:
            $ref: '#/components/schemas/HarderDeck'
          description: Children for whom the session's FRAX deck had nothing harder.
            Empty without `session_id`.
      required:
      - groups
      - harder_decks
      - is_behind
      - students
      - suspected
    RosterImport:
      type: object
      properties:
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LeftOutRow'
          description: Rows that held no student.
        unlisted:
          type: array
          items:
            $ref: '#/components/schemas/StudentName'
          description: In the class, but not in the list.
        encoding:
          type:
          - string
          - 'null'
          description: What a file that isn't Unicode was read as.
        import_id:
          type:
          - integer
          - 'null'
          description: For undoing it. Null if nothing changed.
        students:
          type: array
          items:
            $ref: '#/components/schemas/ImportedStudent'
          description: In the order sent.
      required:
      - encoding
      - import_id
      - left_out
      - students
      - unlisted
    RosterInput:
      type: object
      properties:
        dry_run:
          type: boolean
          default: false
          description: Says what would change, and changes nothing.
        encoding:
          enum:
          - windows-1252
          - mac-roman
          - windows-1250
          - windows-1251
          - windows-1253
          - windows-1254
          - windows-1255
          - windows-1256
          - windows-1257
          - utf-8
          type: string
          description: Of a file that isn't Unicode.
        from_classes:
          type: array
          items:
            type: string
          description: Which of the file's classes to take, or `*` for all.
          maxItems: 10000
        keep_rows:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: Rows that were left out, and are students after all.
          maxItems: 10000
        skip_rows:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: Rows to leave out.
          maxItems: 10000
        matches:
          type: array
          items:
            $ref: '#/components/schemas/RowMatch'
          description: Who these rows are.
          maxItems: 10000
        confirm_ids:
          type: array
          items:
            type: string
          description: School's ids that stay with their child, under a new name.
          maxItems: 10000
        accept_proposals:
          type: boolean
          default: false
          description: Takes each question's proposal.
        remove_unlisted:
          type: boolean
          default: false
          description: Removes the students who aren't listed.
        students:
          type: array
          items:
            $ref: '#/components/schemas/NameInput'
          maxItems: 2000
        text:
          type: string
          description: CSV, or one name on each line.
        file:
          type: string
          format: binary
          description: CSV, Excel or a zip, as a school's system exports it. Multipart
            only.
        strict:
          type: boolean
          default: false
          description: Refuses a row that only looks like a student, too.
      additionalProperties: false
    RowMatch:
      type: object
      properties:
        row:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: As in the reply. For `students`, the place in the list, from
            1.
        student_id:
          type:
          - integer
          - 'null'
          maximum: 9007199254740991
          minimum: 1
          format: int64
          description: Null for a new child.
      required:
      - row
      - student_id
      additionalProperties: false
    RowQuestion:
      type: object
      properties:
        reason:
          type: string
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/StudentName'
        proposed_student_id:
          type:
          - integer
          - 'null'
      required:
      - candidates
      - proposed_student_id
      - reason
    SchoolClass:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        grade:
          type:
          - integer
          - 'null'
        owner_id:
          type: integer
        co_teacher_ids:
          type: array
          items:
            type: integer
          readOnly: true
        archived_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - archived_at
      - co_teacher_ids
      - grade
      - id
      - name
      - owner_id
    SchoolImport:
      type: object
      properties:
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LeftOutRow'
          description: Rows that held no student.
        unlisted:
          type: array
          items:
            $ref: '#/components/schemas/StudentName'
          description: In the class, but not in the list.
        encoding:
          type:
          - string
          - 'null'
          description: What a file that isn't Unicode was read as.
        import_id:
          type:
          - integer
          - 'null'
          description: For undoing it. Null if nothing changed.
        classes:
          type: array
          items:
            $ref: '#/components/schemas/ImportedClass'
          description: In the order sent.
        is_new_year:
          type: boolean
        archived_class_ids:
          type: array
          items:
            type: integer
        unmailed:
          type: array
          items:
            type: string
          description: Invited, with links to be passed on.
      required:
      - archived_class_ids
      - classes
      - encoding
      - import_id
      - is_new_year
      - left_out
      - unlisted
      - unmailed
    SchoolImportInput:
      type: object
      properties:
        dry_run:
          type: boolean
          default: false
          description: Says what would change, and changes nothing.
        encoding:
          enum:
          - windows-1252
          - mac-roman
          - windows-1250
          - windows-1251
          - windows-1253
          - windows-1254
          - windows-1255
          - windows-1256
          - windows-1257
          - utf-8
          type: string
          description: Of a file that isn't Unicode.
        from_classes:
          type: array
          items:
            type: string
          description: Which of the file's classes to take, or `*` for all.
          maxItems: 10000
        keep_rows:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: Rows that were left out, and are students after all.
          maxItems: 10000
        skip_rows:
          type: array
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: Rows to leave out.
          maxItems: 10000
        matches:
          type: array
          items:
            $ref: '#/components/schemas/RowMatch'
          description: Who these rows are.
          maxItems: 10000
        confirm_ids:
          type: array
          items:
            type: string
          description: School's ids that stay with their child, under a new name.
          maxItems: 10000
        accept_proposals:
          type: boolean
          default: false
          description: Takes each question's proposal.
        remove_unlisted:
          type: boolean
          default: false
          description: Removes the students who aren't listed.
        text:
          type: string
          description: CSV.
        file:
          type: string
          format: binary
          description: CSV, Excel, or a OneRoster or SDS zip. Multipart only.
        new_year:
          type:
          - boolean
          - 'null'
          description: Whether to archive the old classes. Left out, the list decides.
        time_zone:
          type: string
          default: ''
          description: Of new classes. Left out, the one that most classes have.
      additionalProperties: false
    SchoolReport:
      type: object
      properties:
        is_behind:
          type: boolean
          description: Some moves have yet to be taken in. Ask again in a moment.
        grades:
          type: array
          items:
            $ref: '#/components/schemas/GradeFigures'
      required:
      - grades
      - is_behind
    Screen:
      type: object
      properties:
        match_id:
          type: integer
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          - paper
          type: string
        version:
          type: integer
          description: Rises with every change to the match.
        seat:
          type:
          - integer
          - 'null'
          description: Whose view this is. Null for the public one.
        names:
          type: array
          items:
            type: string
          description: By seat.
        faces:
          type: array
          items:
            type: string
          description: By seat, the address of the child's avatar or the robot's face.
        scores:
          type: array
          items:
            $ref: '#/components/schemas/Fraction'
          description: By seat.
        round:
          type: integer
        rounds:
          type:
          - integer
          - 'null'
          description: Null when the game has no set length.
        rounds_played:
          type: array
          items:
            type: integer
          description: Once the game is over, the rounds in which this student moved.
        phase:
          type: string
          description: Names the question before this seat. Send it back with the
            move.
        next_moves:
          type: array
          items:
            type: string
          description: The kinds of move that answer it. Empty while the seat must
            wait.
        view:
          $ref: '#/components/schemas/AnyView'
        is_over:
          type: boolean
          description: Played to its end.
        is_stopped:
          type: boolean
          description: Stopped before its end.
        is_paused:
          type: boolean
        is_finishing:
          type: boolean
          description: It ends at its next fair moment.
        has_stand_in:
          type: boolean
          description: The computer plays this seat until the student comes back.
        offered_help:
          type: boolean
          description: The table is waiting, and will soon go on without an answer.
        game_seconds:
          type:
          - integer
          - 'null'
          description: Left in a timed game.
        turn_seconds:
          type:
          - integer
          - 'null'
          description: Left for a timed move.
      required:
      - faces
      - game
      - game_seconds
      - has_stand_in
      - is_finishing
      - is_over
      - is_paused
      - is_stopped
      - match_id
      - names
      - next_moves
      - offered_help
      - phase
      - round
      - rounds
      - rounds_played
      - scores
      - seat
      - turn_seconds
      - version
      - view
    Session:
      type: object
      properties:
        id:
          type: integer
        class_id:
          type: integer
        kind:
          enum:
          - live
          - practice
          type: string
        status:
          enum:
          - ready
          - running
          - paused
          - ended
          - cancelled
          type: string
        title:
          type: string
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          - paper
          type: string
        options:
          $ref: '#/components/schemas/AnyOptions'
        table_options:
          type: array
          items:
            $ref: '#/components/schemas/TableOptions'
        table_size:
          type: integer
        seating:
          enum:
          - random
          - similar
          - mixed
          - hand
          type: string
        computer_strength:
          enum:
          - gentle
          - steady
          - sharp
          type: string
        patience:
          type: integer
        games:
          type: integer
        is_for_whole_class:
          type: boolean
        takes_turns:
          type: boolean
        shares_devices:
          type: boolean
        opens_at:
          type:
          - string
          - 'null'
          format: date-time
        due_at:
          type:
          - string
          - 'null'
          format: date-time
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
        finishing_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When its tables were told to finish.
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          type: array
          items:
            $ref: '#/components/schemas/Progress'
          description: Everyone it is set for.
      required:
      - class_id
      - computer_strength
      - created_at
      - due_at
      - ended_at
      - ends_at
      - finishing_at
      - game
      - games
      - id
      - is_for_whole_class
      - kind
      - opens_at
      - options
      - patience
      - progress
      - seating
      - shares_devices
      - started_at
      - status
      - table_options
      - table_size
      - takes_turns
      - title
    SessionInput:
      type: object
      properties:
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          type: string
        options:
          allOf:
          - $ref: '#/components/schemas/AnyOptions'
          description: Those left out take their usual value.
        table_size:
          type: integer
          minimum: 1
          description: The game's usual one if left out.
        computer_strength:
          enum:
          - gentle
          - steady
          - sharp
          type: string
        patience:
          type: integer
          maximum: 600
          minimum: 10
          description: Seconds before a slow child is offered help.
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'A lesson: when its tables are told to finish.'
        kind:
          enum:
          - live
          - practice
          type: string
          description: '`live` if left out.'
        title:
          type: string
          description: Children never see it.
          maxLength: 120
        student_ids:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 9007199254740991
            minimum: 1
            format: int64
          description: The whole class if left out or null.
          maxItems: 2000
        takes_turns:
          type: boolean
          description: The rest of the class waits for a device.
        shares_devices:
          type: boolean
          description: 'A lesson: two or three children may sign in on one device.'
        seating:
          enum:
          - random
          - similar
          - mixed
          - hand
          type: string
        opens_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Practice only.
        due_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Practice only.
        games:
          type: integer
          maximum: 20
          minimum: 1
          description: 'Practice: how many games make it done.'
        class_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        key:
          type: string
          description: Any text of yours. Sent again, it gives the session that it
            made.
          maxLength: 48
      required:
      - class_id
      - game
      additionalProperties: false
    SetByHand:
      type: object
      properties:
        set_at:
          type: string
          format: date-time
        teacher:
          type:
          - string
          - 'null'
        reason:
          type:
          - string
          - 'null'
          description: Null for anyone but the class's own teachers.
      required:
      - reason
      - set_at
      - teacher
    ShownNumber:
      type: object
      properties:
        face:
          $ref: '#/components/schemas/Fraction'
        representation:
          type: string
      required:
      - face
      - representation
    SignIn:
      type: object
      properties:
        student_id:
          type: integer
        token:
          type: string
        expires_at:
          type: string
          format: date-time
          description: The class's midnight. Signing in elsewhere ends it sooner.
      required:
      - expires_at
      - student_id
      - token
    Sitting:
      type: object
      description: Who had a seat between two events. With neither a student nor a
        computer, it was a child since erased.
      properties:
        seat:
          type: integer
        student_id:
          type:
          - integer
          - 'null'
        computer:
          type: string
          description: A computer player's strength, or empty.
        first_event:
          type: integer
        last_event:
          type:
          - integer
          - 'null'
          description: Null unless they left.
      required:
      - computer
      - first_event
      - last_event
      - seat
      - student_id
    SkillLevel:
      type: object
      properties:
        skill_id:
          enum:
          - read-pictures
          - number-line
          - equivalents
          - compare
          - half
          - add-like
          - split
          - improper
          - add-unlike
          - subtract
          - estimate
          type: string
        name:
          type: string
        standards:
          type: string
          description: Common Core.
        level:
          enum:
          - not-enough-evidence
          - needs-help
          - getting-there
          - secure
          type: string
        chance:
          type:
          - number
          - 'null'
          format: double
          description: Of solving a usual problem. Null without evidence.
        answers:
          type: integer
        right:
          type: integer
        untried:
          type: array
          items:
            $ref: '#/components/schemas/HarderCase'
          description: Harder cases that have come up too seldom to judge.
        shaky:
          type: array
          items:
            $ref: '#/components/schemas/HarderCase'
          description: Harder cases that are often wrong.
        missing:
          type: array
          items:
            type: string
          description: What the level lacks, in sentences.
      required:
      - answers
      - chance
      - level
      - missing
      - name
      - right
      - shaky
      - skill_id
      - standards
      - untried
    StageChoice:
      type: object
      properties:
        stage:
          type: string
          description: A stage that they have reached. Left out, their next.
      additionalProperties: false
    Standard:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
        skill_ids:
          type: array
          items:
            type: string
          description: With none, only a teacher can give it a level.
      required:
      - code
      - name
      - skill_ids
    StandardChange:
      type: object
      properties:
        standard:
          $ref: '#/components/schemas/Standard'
        before:
          $ref: '#/components/schemas/LevelCounts'
        after:
          $ref: '#/components/schemas/LevelCounts'
        moves:
          $ref: '#/components/schemas/MoveCounts'
      required:
      - after
      - before
      - moves
      - standard
    StandardLevel:
      type: object
      properties:
        standard:
          type: string
          description: Its code.
        level:
          enum:
          - not-enough-evidence
          - needs-help
          - getting-there
          - secure
          type: string
          description: The teacher's, if they have set one.
        from_answers:
          enum:
          - not-enough-evidence
          - needs-help
          - getting-there
          - secure
          type: string
        by_hand:
          oneOf:
          - $ref: '#/components/schemas/SetByHand'
          - type: 'null'
      required:
      - by_hand
      - from_answers
      - level
      - standard
    StandardTotal:
      type: object
      properties:
        standard:
          $ref: '#/components/schemas/Standard'
        levels:
          $ref: '#/components/schemas/LevelCounts'
        set_by_hand:
          type: integer
          description: How many of those levels a teacher set.
      required:
      - levels
      - set_by_hand
      - standard
    StartedGroups:
      type: object
      properties:
        groups:
          type: array
          items:
            $ref: '#/components/schemas/WorkingGroup'
      required:
      - groups
    Student:
      type: object
      properties:
        id:
          type: integer
        class_id:
          type:
          - integer
          - 'null'
          description: Null once removed from their class.
        given:
          type: string
        family:
          type: string
        school_id:
          type: string
          description: The school's own id for the child, or empty.
        display_name:
          type: string
          description: What classmates see.
        is_signed_in:
          type: boolean
        avatar:
          enum:
          - fox
          - panda
          - lion
          - koala
          - penguin
          - rabbit
          - tiger
          - monkey
          - pig
          - dragon
          - unicorn
          - octopus
          - ''
          type: string
          description: Empty until the child picks one.
        supports:
          $ref: '#/components/schemas/Supports'
        languages:
          $ref: '#/components/schemas/Languages'
      required:
      - avatar
      - class_id
      - display_name
      - family
      - given
      - id
      - is_signed_in
      - languages
      - school_id
      - supports
    StudentChoice:
      type: object
      properties:
        student_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      required:
      - student_id
      additionalProperties: false
    StudentInput:
      type: object
      properties:
        class_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        given:
          type: string
          maxLength: 60
        family:
          type: string
          default: ''
          maxLength: 60
        school_id:
          type: string
          default: ''
          maxLength: 64
      required:
      - class_id
      - given
      additionalProperties: false
    StudentName:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        school_id:
          type: string
      required:
      - id
      - name
      - school_id
    StudentPath:
      type: object
      properties:
        stage:
          allOf:
          - $ref: '#/components/schemas/PathStage'
          description: What they play next.
        is_at_end:
          type: boolean
          description: They have beaten the last robot.
        stars:
          type: integer
        robots_beaten:
          type: array
          items:
            type: string
        student_id:
          type: integer
        games:
          type: integer
          description: Played to their end.
        is_hard_going:
          type: boolean
          description: Three games under two stars.
        minutes:
          type: integer
        minutes_in_last_7_days:
          type: integer
        last_played_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - games
      - is_at_end
      - is_hard_going
      - last_played_at
      - minutes
      - minutes_in_last_7_days
      - robots_beaten
      - stage
      - stars
      - student_id
    StudentSummary:
      type: object
      properties:
        student:
          $ref: '#/components/schemas/StudentName'
        skills:
          type: array
          items:
            $ref: '#/components/schemas/SkillLevel'
        answers:
          type: integer
        right:
          type: integer
        not_sure:
          type: integer
        unexplained:
          type: integer
          description: Wrong, and fitting no pattern.
        calls:
          type: integer
        wrong_calls:
          type: integer
        capture_moves:
          type: integer
        wasteful_moves:
          type: integer
        avoidable_waste:
          allOf:
          - $ref: '#/components/schemas/Fraction'
          description: In squares.
        is_lost:
          type: boolean
          description: 'Often not sure, or wrong in no one way: sit with them.'
        is_rushing:
          type: boolean
      required:
      - answers
      - avoidable_waste
      - calls
      - capture_moves
      - is_lost
      - is_rushing
      - not_sure
      - right
      - skills
      - student
      - unexplained
      - wasteful_moves
      - wrong_calls
    Supports:
      type: object
      properties:
        has_bars:
          type: boolean
          description: Bars are always on.
        reads_aloud:
          type: boolean
          description: Pages speak each step.
        has_more_time:
          type: boolean
          description: The table waits twice as long for them.
        highest_rung:
          type:
          - integer
          - 'null'
          maximum: 4
          minimum: 1
          description: Null for no limit.
      required:
      - has_bars
      - has_more_time
      - highest_rung
      - reads_aloud
      additionalProperties: false
    Swap:
      type: object
      properties:
        student_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        other_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        table:
          type: integer
          maximum: 999
          minimum: 1
          description: Where `student_id` should end. It makes a retry safe.
      required:
      - other_id
      - student_id
      additionalProperties: false
    TableChange:
      type: object
      properties:
        table:
          type: integer
          maximum: 999
          minimum: 1
        options:
          allOf:
          - $ref: '#/components/schemas/AnyOptions'
          description: What differs from the session's. Empty to have none differ.
        redeal:
          type: boolean
          default: false
          description: Start a new game at once, not after this one.
      required:
      - options
      - table
      additionalProperties: false
    TableOptions:
      type: object
      properties:
        table:
          type: integer
        options:
          allOf:
          - $ref: '#/components/schemas/AnyOptions'
          description: Only those that differ from the session's.
      required:
      - options
      - table
    Talk:
      type: object
      properties:
        ask:
          type: string
        picture:
          type: string
          description: What is drawn, such as `5/4 on 0-2`.
        answer:
          type: string
      required:
      - answer
      - ask
      - picture
    Teacher:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        email:
          type: string
        role:
          enum:
          - teacher
          - coordinator
          - administrator
          type: string
        address_proved_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Until then, a class for this address waits for a link.
        disabled_at:
          type:
          - string
          - 'null'
          format: date-time
        last_signed_in_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - address_proved_at
      - disabled_at
      - email
      - id
      - last_signed_in_at
      - name
      - role
    TeacherMoveInput:
      type: object
      properties:
        id:
          type: string
          description: Up to 48 letters, digits, `-` and `_`. New for each move, same
            for a retry.
        move:
          $ref: '#/components/schemas/AnyTeacherMove'
      required:
      - id
      - move
      additionalProperties: false
    TimePlayed:
      type: object
      properties:
        children:
          type: integer
        played:
          type: integer
          description: How many of them did.
        games:
          type: integer
          description: One for each child at a table.
        minutes:
          type: integer
        median_minutes:
          type: integer
      required:
      - children
      - games
      - median_minutes
      - minutes
      - played
    Tomorrow:
      type: object
      properties:
        after_session_id:
          type:
          - integer
          - 'null'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/ProposedGroup'
          description: Lowest first. None until a lesson with answers has ended.
      required:
      - after_session_id
      - groups
    TotalShare:
      type: object
      properties:
        value:
          $ref: '#/components/schemas/Fraction'
        share:
          type: number
          format: double
          description: Of all rounds, those that make this total.
        scoring_share:
          type: number
          format: double
          description: Of all rounds, those that make it and score.
      required:
      - scoring_share
      - share
      - value
    UndoInput:
      type: object
      properties:
        import_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
      required:
      - import_id
      additionalProperties: false
    Undone:
      type: object
      properties:
        kept:
          type: array
          items:
            $ref: '#/components/schemas/StudentName'
          description: Added by the import, and kept as former students for their
            history.
      required:
      - kept
    UnitActivity:
      type: object
      properties:
        game:
          enum:
          - frax
          - capture
          - divide-the-dollar
          - war
          - match
          - check-up
          - learn-page
          type: string
        options:
          $ref: '#/components/schemas/AnyOptions'
        table_size:
          type: integer
      required:
      - game
      - options
      - table_size
    UnitChoice:
      type: object
      properties:
        starts_on:
          type: string
          format: date
        weekdays:
          type: array
          items:
            type: integer
            maximum: 7
            minimum: 1
          description: 1 is Monday.
          maxItems: 7
        days_off:
          type: array
          items:
            type: string
            format: date
          maxItems: 200
        takes_turns:
          type: boolean
          description: 'Too few devices: whoever is signed in plays.'
        unit:
          enum:
          - grade-3
          - grade-4
          - grade-5
          type: string
      required:
      - unit
      additionalProperties: false
    UnitStandard:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
      required:
      - code
      - name
    UnreadAnswer:
      type: object
      properties:
        row:
          type: integer
        problem:
          type: string
          description: Empty if the whole row was left out.
        reason:
          type: string
      required:
      - problem
      - reason
      - row
    WhichLevel:
      type: object
      properties:
        student_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        standard:
          type: string
          description: Its code, as in the gradebook.
      required:
      - standard
      - student_id
      additionalProperties: false
    WholePaper:
      type: object
      properties:
        id:
          type: integer
        class_id:
          type: integer
        title:
          type: string
        counts_as:
          type: string
          description: '`check-up`, or `paper` for a worksheet.'
        session_id:
          type:
          - integer
          - 'null'
          description: Null until it has answers.
        done_on:
          type:
          - string
          - 'null'
          format: date
        created_at:
          type: string
          format: date-time
        questions:
          type: array
          items:
            $ref: '#/components/schemas/PaperQuestion'
        key:
          type: array
          items:
            type: string
        students:
          type: array
          items:
            $ref: '#/components/schemas/PaperAnswers'
      required:
      - class_id
      - counts_as
      - created_at
      - done_on
      - id
      - key
      - questions
      - session_id
      - students
      - title
    WorkingChild:
      type: object
      properties:
        student:
          $ref: '#/components/schemas/StudentName'
        is_ready:
          type: boolean
          description: Their last five answers were right.
      required:
      - is_ready
      - student
    WorkingGroup:
      type: object
      properties:
        group:
          enum:
          - pattern
          - teacher
          - practice
          - more
          type: string
        name:
          type: string
        session_id:
          type: integer
        is_working:
          type: boolean
        children:
          type: array
          items:
            $ref: '#/components/schemas/WorkingChild'
      required:
      - children
      - group
      - is_working
      - name
      - session_id
    Worksheet:
      type: object
      properties:
        paper_id:
          type:
          - integer
          - 'null'
          description: Null for a dry run.
        names:
          type: array
          items:
            $ref: '#/components/schemas/ProposedMatch'
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/UnreadAnswer'
        notes:
          type: array
          items:
            type: string
          description: The columns read, and what was assumed.
      required:
      - left_out
      - names
      - notes
      - paper_id
    WorksheetInput:
      type: object
      properties:
        class_id:
          type: integer
          maximum: 9007199254740991
          minimum: 1
          format: int64
        text:
          type: string
          description: CSV or TSV.
        base64:
          type: string
          description: Or a file's bytes, such as a workbook's.
        dry_run:
          type: boolean
          default: false
        matches:
          type: array
          items:
            $ref: '#/components/schemas/NameMatch'
          description: Without one, a name is saved only if its match is sure.
        title:
          type: string
          default: ''
          maxLength: 120
        done_on:
          type: string
          format: date
        dates:
          enum:
          - month-first
          - day-first
          type: string
        encoding:
          enum:
          - windows-1252
          - mac-roman
          - windows-1250
          - windows-1251
          - windows-1253
          - windows-1254
          - windows-1255
          - windows-1256
          - windows-1257
          - utf-8
          type: string
        student_column:
          type: string
          default: ''
          description: A heading, where the columns can't be told.
        problem_column:
          type: string
          default: ''
        answer_column:
          type: string
          default: ''
        one_child_a_name:
          type: boolean
          default: false
          description: Rows of one name are one child's.
      required:
      - class_id
      additionalProperties: false
    AnyEvent:
      description: The one for the game that is being played.
      anyOf:
      - $ref: '#/components/schemas/FraxEvent'
      - $ref: '#/components/schemas/CaptureEvent'
      - $ref: '#/components/schemas/DivideTheDollarEvent'
      - $ref: '#/components/schemas/WarEvent'
      - $ref: '#/components/schemas/MatchEvent'
      - $ref: '#/components/schemas/CheckUpEvent'
      - $ref: '#/components/schemas/LearnPageEvent'
      - $ref: '#/components/schemas/PaperEvent'
    AnyMove:
      description: The one for the game that is being played.
      anyOf:
      - $ref: '#/components/schemas/FraxMove'
      - $ref: '#/components/schemas/CaptureMove'
      - $ref: '#/components/schemas/DivideTheDollarMove'
      - $ref: '#/components/schemas/WarMove'
      - $ref: '#/components/schemas/MatchMove'
      - $ref: '#/components/schemas/CheckUpMove'
      - $ref: '#/components/schemas/LearnPageMove'
      examples:
      - kind: play-card
        card: 0
      - kind: give-total
        total: 1 1/2
    AnyOptions:
      description: The one for the game that is being played.
      anyOf:
      - $ref: '#/components/schemas/FraxOptions'
      - $ref: '#/components/schemas/CaptureOptions'
      - $ref: '#/components/schemas/DivideTheDollarOptions'
      - $ref: '#/components/schemas/WarOptions'
      - $ref: '#/components/schemas/MatchOptions'
      - $ref: '#/components/schemas/CheckUpOptions'
      - $ref: '#/components/schemas/LearnPageOptions'
      - $ref: '#/components/schemas/PaperOptions'
    AnyTeacherMove:
      description: The one for the game that is being played.
      anyOf:
      - $ref: '#/components/schemas/FraxTeacherMove'
    AnyView:
      description: The one for the game that is being played.
      anyOf:
      - $ref: '#/components/schemas/FraxView'
      - $ref: '#/components/schemas/CaptureView'
      - $ref: '#/components/schemas/DivideTheDollarView'
      - $ref: '#/components/schemas/WarView'
      - $ref: '#/components/schemas/MatchView'
      - $ref: '#/components/schemas/CheckUpView'
      - $ref: '#/components/schemas/LearnPageView'
      - $ref: '#/components/schemas/PaperView'
    CaptureBuildMove:
      type: object
      description: 'Put one die on top of the other. It binds nobody: the player may
        still turn the fraction over.'
      properties:
        kind:
          type: string
          const: build
        fraction:
          $ref: '#/components/schemas/Fraction'
      required:
      - kind
      - fraction
    CaptureBuiltEvent:
      type: object
      properties:
        kind:
          type: string
          const: built
        seat:
          type: integer
        fraction:
          $ref: '#/components/schemas/Fraction'
        attempt:
          type: integer
      required:
      - kind
      - seat
      - fraction
      - attempt
    CaptureCannotMoveMove:
      type: object
      description: Say that neither fraction fits.
      properties:
        kind:
          type: string
          const: cannot-move
      required:
      - kind
    CaptureColourMove:
      type: object
      description: 'The finished move: (square, section) places, counted from 0, that
        should add up to the fraction.'
      properties:
        kind:
          type: string
          const: colour
        fraction:
          $ref: '#/components/schemas/Fraction'
        sections:
          type: array
          items:
            type: array
            prefixItems:
            - type: integer
            - type: integer
            minItems: 2
            maxItems: 2
      required:
      - kind
      - fraction
      - sections
    CaptureColouredEvent:
      type: object
      properties:
        kind:
          type: string
          const: coloured
        seat:
          type: integer
        fraction:
          $ref: '#/components/schemas/Fraction'
        sections:
          type: array
          items:
            type: array
            prefixItems:
            - type: integer
            - type: integer
            minItems: 2
            maxItems: 2
        attempt:
          type: integer
        shown:
          type: boolean
        tidier:
          type: array
          items:
            type: array
            prefixItems:
            - type: integer
            - type: integer
            minItems: 2
            maxItems: 2
      required:
      - kind
      - seat
      - fraction
      - sections
      - attempt
      - shown
      - tidier
    CaptureDeviceTakenEvent:
      type: object
      description: The seat's child has been passed a shared device, and their time
        to answer starts here.
      properties:
        kind:
          type: string
          const: device-taken
        seat:
          type: integer
      required:
      - kind
      - seat
    CaptureEndedEvent:
      type: object
      properties:
        kind:
          type: string
          const: ended
        ending:
          type: string
          enum:
          - all-decided
          - no-moves
          - time-up
      required:
      - kind
      - ending
    CaptureEvent:
      oneOf:
      - $ref: '#/components/schemas/CaptureTurnBeganEvent'
      - $ref: '#/components/schemas/CaptureRolledEvent'
      - $ref: '#/components/schemas/CaptureBuiltEvent'
      - $ref: '#/components/schemas/CaptureMissedEvent'
      - $ref: '#/components/schemas/CaptureColouredEvent'
      - $ref: '#/components/schemas/CapturePassedEvent'
      - $ref: '#/components/schemas/CaptureSatOutEvent'
      - $ref: '#/components/schemas/CaptureLastRoundCalledEvent'
      - $ref: '#/components/schemas/CaptureEndedEvent'
      - $ref: '#/components/schemas/CaptureSeatChangedEvent'
      - $ref: '#/components/schemas/CaptureDeviceTakenEvent'
      discriminator:
        propertyName: kind
        mapping:
          turn-began: '#/components/schemas/CaptureTurnBeganEvent'
          rolled: '#/components/schemas/CaptureRolledEvent'
          built: '#/components/schemas/CaptureBuiltEvent'
          missed: '#/components/schemas/CaptureMissedEvent'
          coloured: '#/components/schemas/CaptureColouredEvent'
          passed: '#/components/schemas/CapturePassedEvent'
          sat-out: '#/components/schemas/CaptureSatOutEvent'
          last-round-called: '#/components/schemas/CaptureLastRoundCalledEvent'
          ended: '#/components/schemas/CaptureEndedEvent'
          seat-changed: '#/components/schemas/CaptureSeatChangedEvent'
          device-taken: '#/components/schemas/CaptureDeviceTakenEvent'
    CaptureLastRoundCalledEvent:
      type: object
      description: 'Time is up, or the teacher said so: the game ends with this round.'
      properties:
        kind:
          type: string
          const: last-round-called
      required:
      - kind
    CaptureMiss:
      type: object
      description: '`pieces` are what was coloured; after a false "I can''t move",
        sizes that would make `fraction`.'
      properties:
        mistake:
          type: string
          enum:
          - whole-number
          - wrong-sum
          - could-move
        fraction:
          $ref: '#/components/schemas/Fraction'
        pieces:
          type: array
          items:
            $ref: '#/components/schemas/Fraction'
      required:
      - mistake
      - fraction
      - pieces
    CaptureMissedEvent:
      type: object
      properties:
        kind:
          type: string
          const: missed
        seat:
          type: integer
        mistake:
          type: string
          enum:
          - whole-number
          - wrong-sum
          - could-move
        attempt:
          type: integer
        fraction:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
          description: None for a false "I can't move"
        sections:
          type: array
          items:
            type: array
            prefixItems:
            - type: integer
            - type: integer
            minItems: 2
            maxItems: 2
      required:
      - kind
      - seat
      - mistake
      - attempt
      - fraction
      - sections
    CaptureMove:
      oneOf:
      - $ref: '#/components/schemas/CaptureRollMove'
      - $ref: '#/components/schemas/CaptureBuildMove'
      - $ref: '#/components/schemas/CaptureColourMove'
      - $ref: '#/components/schemas/CaptureCannotMoveMove'
      - $ref: '#/components/schemas/CaptureShowMeMove'
      discriminator:
        propertyName: kind
        mapping:
          roll: '#/components/schemas/CaptureRollMove'
          build: '#/components/schemas/CaptureBuildMove'
          colour: '#/components/schemas/CaptureColourMove'
          cannot-move: '#/components/schemas/CaptureCannotMoveMove'
          show-me: '#/components/schemas/CaptureShowMeMove'
    CaptureOptions:
      type: object
      properties:
        board:
          type: string
          description: Board.
          enum:
          - short
          - standard
          default: short
        minutes:
          type:
          - integer
          - 'null'
          description: Time limit, in minutes. When time is up the round is finished.
            Leave it empty to play until every square is decided.
          minimum: 1
          maximum: 90
        turn_seconds:
          type: integer
          description: Seconds for a move. Only with a time limit, so that the leader
            can't stall.
          minimum: 20
          maximum: 600
          default: 90
        miss_next_turn:
          type: boolean
          description: A player with no move misses their next turn as well.
          default: true
        running_total:
          type: boolean
          description: Show a running total while colouring. It does the adding for
            the child, so reports count these moves for less.
          default: false
      additionalProperties: false
    CapturePassedEvent:
      type: object
      description: Neither fraction fitted.
      properties:
        kind:
          type: string
          const: passed
        seat:
          type: integer
        attempt:
          type: integer
        shown:
          type: boolean
      required:
      - kind
      - seat
      - attempt
      - shown
    CaptureRollMove:
      type: object
      description: Throw the dice.
      properties:
        kind:
          type: string
          const: roll
      required:
      - kind
    CaptureRolledEvent:
      type: object
      properties:
        kind:
          type: string
          const: rolled
        seat:
          type: integer
        dice:
          type: array
          prefixItems:
          - type: integer
          - type: integer
          minItems: 2
          maxItems: 2
        doubles:
          type: array
          items:
            type: integer
          description: rolled again before these dice
      required:
      - kind
      - seat
      - dice
      - doubles
    CaptureSatOutEvent:
      type: object
      description: The turn that a player misses after one with no move.
      properties:
        kind:
          type: string
          const: sat-out
        seat:
          type: integer
      required:
      - kind
      - seat
    CaptureSeatChangedEvent:
      type: object
      description: The seat has passed to another player, and what was the last one's
        own is forgotten.
      properties:
        kind:
          type: string
          const: seat-changed
        seat:
          type: integer
      required:
      - kind
      - seat
    CaptureShowMeMove:
      type: object
      description: 'After two misses: have a move played as an example.'
      properties:
        kind:
          type: string
          const: show-me
      required:
      - kind
    CaptureSquare:
      type: string
      description: 'A letter a section: "AB." is thirds, with one each for the first
        two seats and one free.'
    CaptureTip:
      type: object
      description: 'For one player''s eyes until they roll again: a move that they
        were shown, or theirs beside a tidier one.'
      properties:
        board:
          type: array
          items:
            $ref: '#/components/schemas/CaptureSquare'
          description: before the move
        fraction:
          $ref: '#/components/schemas/Fraction'
        sections:
          type: array
          items:
            type: array
            prefixItems:
            - type: integer
            - type: integer
            minItems: 2
            maxItems: 2
        tidier:
          type: array
          items:
            type: array
            prefixItems:
            - type: integer
            - type: integer
            minItems: 2
            maxItems: 2
      required:
      - board
      - fraction
      - sections
      - tidier
    CaptureTurn:
      type: object
      description: A finished turn, as the whole table saw it. It has no fraction
        if there was no move.
      properties:
        number:
          type: integer
        seat:
          type: integer
        dice:
          type: array
          prefixItems:
          - type: integer
          - type: integer
          minItems: 2
          maxItems: 2
        fraction:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        sections:
          type: array
          items:
            type: array
            prefixItems:
            - type: integer
            - type: integer
            minItems: 2
            maxItems: 2
      required:
      - number
      - seat
      - dice
      - fraction
      - sections
    CaptureTurnBeganEvent:
      type: object
      properties:
        kind:
          type: string
          const: turn-began
        seat:
          type: integer
        round:
          type: integer
      required:
      - kind
      - seat
      - round
    CaptureView:
      type: object
      properties:
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        board:
          type: array
          items:
            $ref: '#/components/schemas/CaptureSquare'
        scores:
          type: array
          items:
            type: integer
        sits_out:
          type: array
          items:
            type: boolean
        turn:
          type: integer
        to_move:
          anyOf:
          - type: integer
          - type: 'null'
        dice:
          anyOf:
          - type: array
            prefixItems:
            - type: integer
            - type: integer
            minItems: 2
            maxItems: 2
          - type: 'null'
        doubles:
          type: array
          items:
            type: integer
        last:
          anyOf:
          - $ref: '#/components/schemas/CaptureTurn'
          - type: 'null'
        sat_out:
          type: array
          items:
            type: integer
        running_total:
          type: boolean
        is_last_round:
          type: boolean
        ending:
          anyOf:
          - type: string
            enum:
            - all-decided
            - no-moves
            - time-up
          - type: 'null'
        fraction:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        miss:
          anyOf:
          - $ref: '#/components/schemas/CaptureMiss'
          - type: 'null'
        tries:
          type: integer
        may_be_shown:
          type: boolean
        tip:
          anyOf:
          - $ref: '#/components/schemas/CaptureTip'
          - type: 'null'
      required:
      - seat
      - board
      - scores
      - sits_out
      - turn
      - to_move
      - dice
      - doubles
      - last
      - sat_out
      - running_total
      - is_last_round
      - ending
      - fraction
      - miss
      - tries
      - may_be_shown
      - tip
    CheckUpAnswerMove:
      type: object
      description: The answer to the seat's question, as the child gave it.
      properties:
        kind:
          type: string
          const: answer
        answer:
          type: string
      required:
      - kind
      - answer
    CheckUpAskedEvent:
      type: object
      properties:
        kind:
          type: string
          const: asked
        question:
          $ref: '#/components/schemas/CheckUpQuestion'
      required:
      - kind
      - question
    CheckUpDeviceTakenEvent:
      type: object
      description: The seat's child has been passed a shared device, and their time
        to answer starts here.
      properties:
        kind:
          type: string
          const: device-taken
        seat:
          type: integer
      required:
      - kind
      - seat
    CheckUpEndedEvent:
      type: object
      properties:
        kind:
          type: string
          const: ended
        is_complete:
          type: boolean
        not_reached:
          type: array
          items:
            $ref: '#/components/schemas/CheckUpNotReached'
      required:
      - kind
      - is_complete
      - not_reached
    CheckUpErred:
      type: object
      description: A form in which a pattern has shown, with the hardest denominators.
        Other kinds of question can't clear it.
      properties:
        pattern:
          type: string
        form:
          type: string
          description: these two are as `games.rules.patterns.kind_of` gives them
        bottoms:
          type: integer
      required:
      - pattern
      - form
      - bottoms
    CheckUpEvent:
      oneOf:
      - $ref: '#/components/schemas/CheckUpSatDownEvent'
      - $ref: '#/components/schemas/CheckUpAskedEvent'
      - $ref: '#/components/schemas/CheckUpRepliedEvent'
      - $ref: '#/components/schemas/CheckUpFinishAskedEvent'
      - $ref: '#/components/schemas/CheckUpEndedEvent'
      - $ref: '#/components/schemas/CheckUpSeatChangedEvent'
      - $ref: '#/components/schemas/CheckUpDeviceTakenEvent'
      discriminator:
        propertyName: kind
        mapping:
          sat-down: '#/components/schemas/CheckUpSatDownEvent'
          asked: '#/components/schemas/CheckUpAskedEvent'
          replied: '#/components/schemas/CheckUpRepliedEvent'
          finish-asked: '#/components/schemas/CheckUpFinishAskedEvent'
          ended: '#/components/schemas/CheckUpEndedEvent'
          seat-changed: '#/components/schemas/CheckUpSeatChangedEvent'
          device-taken: '#/components/schemas/CheckUpDeviceTakenEvent'
    CheckUpFinishAskedEvent:
      type: object
      properties:
        kind:
          type: string
          const: finish-asked
      required:
      - kind
    CheckUpMove:
      oneOf:
      - $ref: '#/components/schemas/CheckUpAnswerMove'
      - $ref: '#/components/schemas/CheckUpNotSureMove'
      - $ref: '#/components/schemas/CheckUpNextMove'
      discriminator:
        propertyName: kind
        mapping:
          answer: '#/components/schemas/CheckUpAnswerMove'
          not-sure: '#/components/schemas/CheckUpNotSureMove'
          next: '#/components/schemas/CheckUpNextMove'
    CheckUpNextMove:
      type: object
      description: Leaves a result.
      properties:
        kind:
          type: string
          const: next
      required:
      - kind
    CheckUpNotReached:
      type: object
      properties:
        skill:
          type: string
        because:
          type: string
          description: the earlier skill that isn't there yet
      required:
      - skill
      - because
    CheckUpNotSureMove:
      type: object
      description: Gives no answer, and costs nothing. In FRAX it opens the guided
        sum.
      properties:
        kind:
          type: string
          const: not-sure
      required:
      - kind
    CheckUpOptions:
      type: object
      properties:
        grade:
          type: integer
          description: Grade.
          enum:
          - 3
          - 4
          - 5
          default: 4
        skills:
          type: array
          description: Exit ticket. Tick skills for five questions on them alone.
            Tick none for the whole check-up.
          items:
            type: string
            enum:
            - read-pictures
            - number-line
            - equivalents
            - compare
            - add-like
            - improper
            - add-unlike
            - subtract
            - estimate
          default: []
        pattern:
          type: string
          description: Short check for one pattern. Five questions, or a few more
            if it takes them to confirm the pattern or clear it.
          enum:
          - ''
          - add-across
          - numerators-not-converted
          - keep-larger-denominator
          - convert-then-add-across
          - multiply
          - numerators-only
          - subtract-across
          - adds-crosswise
          - renames-by-adding
          - part-to-part
          - counts-the-missing-part
          - counts-the-marks
          - whole-line-is-one
          - equal-fails
          - improper-is-small
          - bigger-numbers-win
          - gap-thinking
          - smaller-denominator-wins
          - counts-sections
          - misses-equivalents
          default: ''
        ceiling:
          type: integer
          description: How far an exit ticket goes. Keep it short of what you haven't
            taught yet.
          enum:
          - 0
          - 1
          - 2
          - 3
          default: 0
      additionalProperties: false
    CheckUpOwn:
      type: object
      properties:
        question:
          anyOf:
          - $ref: '#/components/schemas/CheckUpQuestion'
          - type: 'null'
        marked:
          anyOf:
          - $ref: '#/components/schemas/CheckUpReply'
          - type: 'null'
        has_bars:
          type: boolean
      required:
      - question
      - marked
      - has_bars
    CheckUpQuestion:
      type: object
      description: '`Question(QuestionKind.SUM, ("3/4", "1/2"))`. It holds nothing
        that the child may not see.'
      properties:
        kind:
          type: string
          enum:
          - picture
          - place
          - compare
          - rename
          - mixed
          - improper
          - sum
          - difference
          - estimate
          - colour
        given:
          type: array
          items:
            type: string
          description: 'numbers as written, or picture cards: "5 dots, 3 filled"'
        parts:
          anyOf:
          - type: integer
          - type: 'null'
          description: to a whole, on a number line
        wholes:
          anyOf:
          - type: integer
          - type: 'null'
          description: on a number line
        bottom:
          anyOf:
          - type: integer
          - type: 'null'
          description: to rename with
        goal:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        squares:
          type: array
          items:
            $ref: '#/components/schemas/CheckUpSquare'
          description: the child is the first seat
      required:
      - kind
      - given
      - parts
      - wholes
      - bottom
      - goal
      - squares
    CheckUpReadiness:
      type: object
      description: The defaults are a child of whom nothing is known. No classmate's
        view may depend on it.
      properties:
        abilities:
          type: array
          items:
            type: array
            prefixItems:
            - type: string
            - type: number
            minItems: 2
            maxItems: 2
        named:
          type: array
          items:
            type: string
          description: pattern ids, the strongest first
        suspected:
          type: array
          items:
            type: string
        rung:
          anyOf:
          - type: integer
          - type: 'null'
          description: of FRAX's fitted step, from 1 to 5
        height:
          anyOf:
          - type: integer
          - type: 'null'
          description: where on that rung their last fitted step left them, if they
            have had one
        highest_rung:
          anyOf:
          - type: integer
          - type: 'null'
        has_bars:
          type: boolean
        erred:
          type: array
          items:
            $ref: '#/components/schemas/CheckUpErred'
          description: for each pattern that is named or suspected
        glimpsed:
          type: array
          items:
            type: string
          description: patterns of totals and calls that have just shown, too seldom
            to be suspected
      required:
      - abilities
      - named
      - suspected
      - rung
      - height
      - highest_rung
      - has_bars
      - erred
      - glimpsed
    CheckUpRepliedEvent:
      type: object
      properties:
        kind:
          type: string
          const: replied
        answer:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - kind
      - answer
    CheckUpReply:
      type: object
      properties:
        question:
          $ref: '#/components/schemas/CheckUpQuestion'
        answer:
          anyOf:
          - type: string
          - type: 'null'
          description: None is "I'm not sure"
      required:
      - question
      - answer
    CheckUpSatDownEvent:
      type: object
      properties:
        kind:
          type: string
          const: sat-down
        readiness:
          $ref: '#/components/schemas/CheckUpReadiness'
      required:
      - kind
      - readiness
    CheckUpSeatChangedEvent:
      type: object
      description: The seat has passed to another player, and what was the last one's
        own is forgotten.
      properties:
        kind:
          type: string
          const: seat-changed
        seat:
          type: integer
      required:
      - kind
      - seat
    CheckUpSquare:
      type: string
      description: 'A letter a section: "AB." is thirds, with one each for the first
        two seats and one free.'
    CheckUpView:
      type: object
      properties:
        answered:
          type: integer
        most:
          type: integer
          description: questions in all; it may end sooner
        is_over:
          type: boolean
        question:
          anyOf:
          - $ref: '#/components/schemas/CheckUpQuestion'
          - type: 'null'
          description: for whoever watches
        own:
          anyOf:
          - $ref: '#/components/schemas/CheckUpOwn'
          - type: 'null'
        is_quiz:
          type: boolean
        page:
          type: string
          description: the learn page that is shown beside the questions
      required:
      - answered
      - most
      - is_over
      - question
      - own
      - is_quiz
      - page
    DivideTheDollarBarsGivenEvent:
      type: object
      description: The bars that "I'm not sure" brings are always on for this child.
      properties:
        kind:
          type: string
          const: bars-given
        seat:
          type: integer
      required:
      - kind
      - seat
    DivideTheDollarBidMadeEvent:
      type: object
      properties:
        kind:
          type: string
          const: bid-made
        seat:
          type: integer
        cents:
          type: integer
      required:
      - kind
      - seat
      - cents
    DivideTheDollarBidMove:
      type: object
      properties:
        kind:
          type: string
          const: bid
        cents:
          type: integer
      required:
      - kind
      - cents
    DivideTheDollarBidsShownEvent:
      type: object
      properties:
        kind:
          type: string
          const: bids-shown
      required:
      - kind
    DivideTheDollarCallMove:
      type: object
      properties:
        kind:
          type: string
          const: call
        call:
          type: string
          enum:
          - score
          - fail
      required:
      - kind
      - call
    DivideTheDollarCalledEvent:
      type: object
      properties:
        kind:
          type: string
          const: called
        seat:
          type: integer
        call:
          type: string
          enum:
          - score
          - fail
        helped:
          type: boolean
      required:
      - kind
      - seat
      - call
      - helped
    DivideTheDollarDeviceTakenEvent:
      type: object
      description: The seat's child has been passed a shared device, and their time
        to answer starts here.
      properties:
        kind:
          type: string
          const: device-taken
        seat:
          type: integer
      required:
      - kind
      - seat
    DivideTheDollarEndedEvent:
      type: object
      properties:
        kind:
          type: string
          const: ended
      required:
      - kind
    DivideTheDollarEvent:
      oneOf:
      - $ref: '#/components/schemas/DivideTheDollarRoundOpenedEvent'
      - $ref: '#/components/schemas/DivideTheDollarBidMadeEvent'
      - $ref: '#/components/schemas/DivideTheDollarBidsShownEvent'
      - $ref: '#/components/schemas/DivideTheDollarCalledEvent'
      - $ref: '#/components/schemas/DivideTheDollarRoundSettledEvent'
      - $ref: '#/components/schemas/DivideTheDollarNotSureSaidEvent'
      - $ref: '#/components/schemas/DivideTheDollarPassedEvent'
      - $ref: '#/components/schemas/DivideTheDollarReadiedEvent'
      - $ref: '#/components/schemas/DivideTheDollarFinishAskedEvent'
      - $ref: '#/components/schemas/DivideTheDollarEndedEvent'
      - $ref: '#/components/schemas/DivideTheDollarBarsGivenEvent'
      - $ref: '#/components/schemas/DivideTheDollarSeatChangedEvent'
      - $ref: '#/components/schemas/DivideTheDollarDeviceTakenEvent'
      discriminator:
        propertyName: kind
        mapping:
          round-opened: '#/components/schemas/DivideTheDollarRoundOpenedEvent'
          bid-made: '#/components/schemas/DivideTheDollarBidMadeEvent'
          bids-shown: '#/components/schemas/DivideTheDollarBidsShownEvent'
          called: '#/components/schemas/DivideTheDollarCalledEvent'
          round-settled: '#/components/schemas/DivideTheDollarRoundSettledEvent'
          not-sure-said: '#/components/schemas/DivideTheDollarNotSureSaidEvent'
          passed: '#/components/schemas/DivideTheDollarPassedEvent'
          readied: '#/components/schemas/DivideTheDollarReadiedEvent'
          finish-asked: '#/components/schemas/DivideTheDollarFinishAskedEvent'
          ended: '#/components/schemas/DivideTheDollarEndedEvent'
          bars-given: '#/components/schemas/DivideTheDollarBarsGivenEvent'
          seat-changed: '#/components/schemas/DivideTheDollarSeatChangedEvent'
          device-taken: '#/components/schemas/DivideTheDollarDeviceTakenEvent'
    DivideTheDollarFinishAskedEvent:
      type: object
      properties:
        kind:
          type: string
          const: finish-asked
      required:
      - kind
    DivideTheDollarMove:
      oneOf:
      - $ref: '#/components/schemas/DivideTheDollarBidMove'
      - $ref: '#/components/schemas/DivideTheDollarCallMove'
      - $ref: '#/components/schemas/DivideTheDollarNotSureMove'
      - $ref: '#/components/schemas/DivideTheDollarNextMove'
      discriminator:
        propertyName: kind
        mapping:
          bid: '#/components/schemas/DivideTheDollarBidMove'
          call: '#/components/schemas/DivideTheDollarCallMove'
          not-sure: '#/components/schemas/DivideTheDollarNotSureMove'
          next: '#/components/schemas/DivideTheDollarNextMove'
    DivideTheDollarNextMove:
      type: object
      description: Leaves a result.
      properties:
        kind:
          type: string
          const: next
      required:
      - kind
    DivideTheDollarNotSureMove:
      type: object
      description: Costs nothing, and asks the same question again with help showing.
      properties:
        kind:
          type: string
          const: not-sure
      required:
      - kind
    DivideTheDollarNotSureSaidEvent:
      type: object
      properties:
        kind:
          type: string
          const: not-sure-said
        seat:
          type: integer
      required:
      - kind
      - seat
    DivideTheDollarOptions:
      type: object
      properties:
        rounds:
          type: integer
          description: Rounds.
          minimum: 1
          maximum: 20
          default: 6
        in_fractions:
          type: boolean
          description: Bid fractions of a dollar, not cents. A step closer to FRAX.
            Only calls on fractions count towards mastery.
          default: false
      additionalProperties: false
    DivideTheDollarOwn:
      type: object
      properties:
        seat:
          type: integer
        is_asked:
          type: boolean
        call:
          anyOf:
          - type: string
            enum:
            - score
            - fail
          - type: 'null'
        has_help:
          type: boolean
        was_right:
          anyOf:
          - type: boolean
          - type: 'null'
          description: once the round is settled, if they called
        right_calls:
          type: integer
      required:
      - seat
      - is_asked
      - call
      - has_help
      - was_right
      - right_calls
    DivideTheDollarPassedEvent:
      type: object
      properties:
        kind:
          type: string
          const: passed
        seat:
          type: integer
      required:
      - kind
      - seat
    DivideTheDollarReadiedEvent:
      type: object
      properties:
        kind:
          type: string
          const: readied
        seat:
          type: integer
      required:
      - kind
      - seat
    DivideTheDollarRoundOpenedEvent:
      type: object
      properties:
        kind:
          type: string
          const: round-opened
        round:
          type: integer
      required:
      - kind
      - round
    DivideTheDollarRoundSettledEvent:
      type: object
      properties:
        kind:
          type: string
          const: round-settled
        scores:
          type: boolean
      required:
      - kind
      - scores
    DivideTheDollarSeatChangedEvent:
      type: object
      description: The seat has passed to another player, and what was the last one's
        own is forgotten.
      properties:
        kind:
          type: string
          const: seat-changed
        seat:
          type: integer
      required:
      - kind
      - seat
    DivideTheDollarView:
      type: object
      properties:
        stage:
          type: string
          enum:
          - bid
          - call
          - result
          - over
        round:
          type: integer
        in_fractions:
          type: boolean
        bids:
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
          description: in cents, by seat, where face up to this viewer
        scores:
          anyOf:
          - type: boolean
          - type: 'null'
          description: once the round is settled
        cents:
          type: array
          items:
            type: integer
        past:
          type: array
          items:
            type: array
            items:
              type: integer
        winners:
          type: array
          items:
            type: integer
        own:
          anyOf:
          - $ref: '#/components/schemas/DivideTheDollarOwn'
          - type: 'null'
      required:
      - stage
      - round
      - in_fractions
      - bids
      - scores
      - cents
      - past
      - winners
      - own
    Fraction:
      type: string
      pattern: ^-?([0-9]+ )?[0-9]+(/[0-9]+)?$
      description: A number as it is written. 2/4 and 1/2 are equal in value, and
        are different answers.
      examples:
      - 2/4
      - 1 1/2
      - '3'
    FraxAnswerMove:
      type: object
      description: The answer to the seat's question, as the child gave it.
      properties:
        kind:
          type: string
          const: answer
        answer:
          type: string
      required:
      - kind
      - answer
    FraxBarsSetEvent:
      type: object
      properties:
        kind:
          type: string
          const: bars-set
        seat:
          type: integer
        'on':
          type: boolean
      required:
      - kind
      - seat
      - 'on'
    FraxBonusBroughtEvent:
      type: object
      description: By a child who has come from another table in mid-game.
      properties:
        kind:
          type: string
          const: bonus-brought
        seat:
          type: integer
        cards:
          type: integer
      required:
      - kind
      - seat
      - cards
    FraxCallMove:
      type: object
      properties:
        kind:
          type: string
          const: call
        call:
          type: string
          enum:
          - score
          - fail
      required:
      - kind
      - call
    FraxCalledEvent:
      type: object
      properties:
        kind:
          type: string
          const: called
        seat:
          type: integer
        call:
          type: string
          enum:
          - score
          - fail
        helped:
          type: boolean
      required:
      - kind
      - seat
      - call
      - helped
    FraxCardPlayedEvent:
      type: object
      properties:
        kind:
          type: string
          const: card-played
        seat:
          type: integer
        place:
          type: integer
        card:
          $ref: '#/components/schemas/PlayingCard'
      required:
      - kind
      - seat
      - place
      - card
    FraxCardsShownEvent:
      type: object
      properties:
        kind:
          type: string
          const: cards-shown
        goal:
          $ref: '#/components/schemas/Fraction'
        cards:
          type: array
          items:
            $ref: '#/components/schemas/PlayingCard'
      required:
      - kind
      - goal
      - cards
    FraxCheckMove:
      type: object
      description: The child's verdict on an opponent's working.
      properties:
        kind:
          type: string
          const: check
        is_right:
          type: boolean
      required:
      - kind
      - is_right
    FraxChecked:
      type: object
      description: An opponent's working, once the round is judged.
      properties:
        working:
          $ref: '#/components/schemas/FraxWorking'
        is_right:
          type: boolean
        pattern:
          type: string
          description: that it shows, if it is wrong
        said_right:
          anyOf:
          - type: boolean
          - type: 'null'
      required:
      - working
      - is_right
      - pattern
      - said_right
    FraxClaimMadeEvent:
      type: object
      description: By a computer player.
      properties:
        kind:
          type: string
          const: claim-made
        seat:
          type: integer
        call:
          type: string
          enum:
          - score
          - fail
        total:
          $ref: '#/components/schemas/Fraction'
      required:
      - kind
      - seat
      - call
      - total
    FraxComputerClaim:
      type: object
      description: A computer player has no feelings to spare, so how it is doing
        is public.
      properties:
        bonus:
          type: integer
        call:
          anyOf:
          - type: string
            enum:
            - score
            - fail
          - type: 'null'
          description: these two while a round's result shows
        awards:
          type: array
          items:
            type: string
            enum:
            - answer
            - lucky
            - calls
            - fair-share
            - check
      required:
      - bonus
      - call
      - awards
    FraxCountPartsMove:
      type: object
      description: An answer in the guided sum.
      properties:
        kind:
          type: string
          const: count-parts
        parts:
          type: integer
      required:
      - kind
      - parts
    FraxDealtEvent:
      type: object
      description: The last round's cards are put away, and each seat draws these.
      properties:
        kind:
          type: string
          const: dealt
        cards:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/PlayingCard'
      required:
      - kind
      - cards
    FraxDeviceTakenEvent:
      type: object
      description: The seat's child has been passed a shared device, and their time
        to answer starts here.
      properties:
        kind:
          type: string
          const: device-taken
        seat:
          type: integer
      required:
      - kind
      - seat
    FraxErred:
      type: object
      description: A form in which a pattern has shown, with the hardest denominators.
        Other kinds of question can't clear it.
      properties:
        pattern:
          type: string
        form:
          type: string
          description: these two are as `games.rules.patterns.kind_of` gives them
        bottoms:
          type: integer
      required:
      - pattern
      - form
      - bottoms
    FraxEvent:
      oneOf:
      - $ref: '#/components/schemas/FraxDealtEvent'
      - $ref: '#/components/schemas/FraxRoundOpenedEvent'
      - $ref: '#/components/schemas/FraxCardPlayedEvent'
      - $ref: '#/components/schemas/FraxCardsShownEvent'
      - $ref: '#/components/schemas/FraxCalledEvent'
      - $ref: '#/components/schemas/FraxPictureReadEvent'
      - $ref: '#/components/schemas/FraxJoinedEvent'
      - $ref: '#/components/schemas/FraxTotalledEvent'
      - $ref: '#/components/schemas/FraxWelcomedEvent'
      - $ref: '#/components/schemas/FraxBonusBroughtEvent'
      - $ref: '#/components/schemas/FraxStepAskedEvent'
      - $ref: '#/components/schemas/FraxStepAnsweredEvent'
      - $ref: '#/components/schemas/FraxClaimMadeEvent'
      - $ref: '#/components/schemas/FraxWorkingShownEvent'
      - $ref: '#/components/schemas/FraxWorkingCheckedEvent'
      - $ref: '#/components/schemas/FraxNotSureSaidEvent'
      - $ref: '#/components/schemas/FraxPartsCountedEvent'
      - $ref: '#/components/schemas/FraxPassedEvent'
      - $ref: '#/components/schemas/FraxRoundJudgedEvent'
      - $ref: '#/components/schemas/FraxReadiedEvent'
      - $ref: '#/components/schemas/FraxGoalPickedEvent'
      - $ref: '#/components/schemas/FraxBarsSetEvent'
      - $ref: '#/components/schemas/FraxLastRoundSetEvent'
      - $ref: '#/components/schemas/FraxFinishedEvent'
      - $ref: '#/components/schemas/FraxSeatChangedEvent'
      - $ref: '#/components/schemas/FraxDeviceTakenEvent'
      discriminator:
        propertyName: kind
        mapping:
          dealt: '#/components/schemas/FraxDealtEvent'
          round-opened: '#/components/schemas/FraxRoundOpenedEvent'
          card-played: '#/components/schemas/FraxCardPlayedEvent'
          cards-shown: '#/components/schemas/FraxCardsShownEvent'
          called: '#/components/schemas/FraxCalledEvent'
          picture-read: '#/components/schemas/FraxPictureReadEvent'
          joined: '#/components/schemas/FraxJoinedEvent'
          totalled: '#/components/schemas/FraxTotalledEvent'
          welcomed: '#/components/schemas/FraxWelcomedEvent'
          bonus-brought: '#/components/schemas/FraxBonusBroughtEvent'
          step-asked: '#/components/schemas/FraxStepAskedEvent'
          step-answered: '#/components/schemas/FraxStepAnsweredEvent'
          claim-made: '#/components/schemas/FraxClaimMadeEvent'
          working-shown: '#/components/schemas/FraxWorkingShownEvent'
          working-checked: '#/components/schemas/FraxWorkingCheckedEvent'
          not-sure-said: '#/components/schemas/FraxNotSureSaidEvent'
          parts-counted: '#/components/schemas/FraxPartsCountedEvent'
          passed: '#/components/schemas/FraxPassedEvent'
          round-judged: '#/components/schemas/FraxRoundJudgedEvent'
          readied: '#/components/schemas/FraxReadiedEvent'
          goal-picked: '#/components/schemas/FraxGoalPickedEvent'
          bars-set: '#/components/schemas/FraxBarsSetEvent'
          last-round-set: '#/components/schemas/FraxLastRoundSetEvent'
          finished: '#/components/schemas/FraxFinishedEvent'
          seat-changed: '#/components/schemas/FraxSeatChangedEvent'
          device-taken: '#/components/schemas/FraxDeviceTakenEvent'
    FraxFeats:
      type: object
      description: What a child has done well in this game, for the end screen.
      properties:
        calls:
          type: integer
          description: right ones; under the Classroom rules, those that came with
            a right answer
        totals:
          type: integer
        pictures:
          type: integer
        joins:
          type: integer
        guided:
          type: integer
        exact:
          type: integer
          description: right calls on a total that equalled the goal
        fails_called:
          type: integer
          description: rightly
        wrong_calls:
          type: integer
        answers:
          type: integer
          description: right ones, to the fitted step
        fair_shares:
          type: integer
          description: in rounds that failed
        catches:
          type: integer
          description: of an opponent's mistake
      required:
      - calls
      - totals
      - pictures
      - joins
      - guided
      - exact
      - fails_called
      - wrong_calls
      - answers
      - fair_shares
      - catches
    FraxFinishedEvent:
      type: object
      properties:
        kind:
          type: string
          const: finished
      required:
      - kind
    FraxGiveTotalMove:
      type: object
      description: The total in one go.
      properties:
        kind:
          type: string
          const: give-total
        total:
          $ref: '#/components/schemas/Fraction'
      required:
      - kind
      - total
    FraxGoalPickedEvent:
      type: object
      properties:
        kind:
          type: string
          const: goal-picked
        goal:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
      required:
      - kind
      - goal
    FraxGuide:
      type: object
      properties:
        common:
          type: integer
        card:
          anyOf:
          - $ref: '#/components/schemas/PlayingCard'
          - type: 'null'
          description: whose parts to count now; None asks for all of them
        parts:
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
          description: by seat, where already settled
        missed:
          anyOf:
          - type: integer
          - type: 'null'
          description: the true count of the card just miscounted
        missed_card:
          anyOf:
          - $ref: '#/components/schemas/PlayingCard'
          - type: 'null'
      required:
      - common
      - card
      - parts
      - missed
      - missed_card
    FraxJoinMove:
      type: object
      description: Adds two piles into one. Each card starts as a pile, numbered by
        its seat; the last join gives the total.
      properties:
        kind:
          type: string
          const: join
        first:
          type: integer
        second:
          type: integer
        total:
          $ref: '#/components/schemas/Fraction'
      required:
      - kind
      - first
      - second
      - total
    FraxJoinedEvent:
      type: object
      description: 'The addends are what the child saw: a numeral, their own reading
        of a picture, or their own earlier sum.'
      properties:
        kind:
          type: string
          const: joined
        seat:
          type: integer
        piles:
          type: array
          prefixItems:
          - type: integer
          - type: integer
          minItems: 2
          maxItems: 2
        first:
          $ref: '#/components/schemas/Fraction'
        second:
          $ref: '#/components/schemas/Fraction'
        total:
          $ref: '#/components/schemas/Fraction'
        helped:
          type: boolean
      required:
      - kind
      - seat
      - piles
      - first
      - second
      - total
      - helped
    FraxLastRoundSetEvent:
      type: object
      properties:
        kind:
          type: string
          const: last-round-set
        round:
          type: integer
        target:
          $ref: '#/components/schemas/Fraction'
      required:
      - kind
      - round
      - target
    FraxMiss:
      type: object
      properties:
        question:
          $ref: '#/components/schemas/FraxQuestion'
        answer:
          anyOf:
          - type: string
          - type: 'null'
          description: None for "I'm not sure"
        pattern:
          type: string
          description: that explains the answer
      required:
      - question
      - answer
      - pattern
    FraxMove:
      oneOf:
      - $ref: '#/components/schemas/FraxPlayCardMove'
      - $ref: '#/components/schemas/FraxCallMove'
      - $ref: '#/components/schemas/FraxGiveTotalMove'
      - $ref: '#/components/schemas/FraxReadPictureMove'
      - $ref: '#/components/schemas/FraxJoinMove'
      - $ref: '#/components/schemas/FraxNotSureMove'
      - $ref: '#/components/schemas/FraxCountPartsMove'
      - $ref: '#/components/schemas/FraxNextMove'
      - $ref: '#/components/schemas/FraxAnswerMove'
      - $ref: '#/components/schemas/FraxCheckMove'
      discriminator:
        propertyName: kind
        mapping:
          play-card: '#/components/schemas/FraxPlayCardMove'
          call: '#/components/schemas/FraxCallMove'
          give-total: '#/components/schemas/FraxGiveTotalMove'
          read-picture: '#/components/schemas/FraxReadPictureMove'
          join: '#/components/schemas/FraxJoinMove'
          not-sure: '#/components/schemas/FraxNotSureMove'
          count-parts: '#/components/schemas/FraxCountPartsMove'
          next: '#/components/schemas/FraxNextMove'
          answer: '#/components/schemas/FraxAnswerMove'
          check: '#/components/schemas/FraxCheckMove'
    FraxNextMove:
      type: object
      description: Leaves the guided sum, or the round's result.
      properties:
        kind:
          type: string
          const: next
      required:
      - kind
    FraxNotSureMove:
      type: object
      description: Gives no answer, and costs nothing. In FRAX it opens the guided
        sum.
      properties:
        kind:
          type: string
          const: not-sure
      required:
      - kind
    FraxNotSureSaidEvent:
      type: object
      properties:
        kind:
          type: string
          const: not-sure-said
        seat:
          type: integer
      required:
      - kind
      - seat
    FraxOptions:
      type: object
      properties:
        deck:
          type: string
          description: Level. Each table gets the deck for its own size. Children
            never see the level.
          default: easy
        rules:
          type: string
          description: Rules.
          enum:
          - classroom
          - printed
          - separate
          default: separate
        play:
          type: string
          description: Cards are played.
          enum:
          - simultaneous
          - turn-based
          default: simultaneous
        representation:
          type: string
          description: Starter and easy cards show.
          enum:
          - numeral
          - dots
          - pizza
          default: numeral
        rounds:
          type: integer
          description: Rounds. In turns, this is rounded up so that everyone goes
            first equally often.
          minimum: 1
          maximum: 40
          default: 8
        minutes:
          type:
          - integer
          - 'null'
          description: Or play for this many minutes. Leave it empty to play by rounds.
          minimum: 1
          maximum: 60
        totals:
          type: string
          description: Children give the total.
          enum:
          - joining
          - one-go
          default: joining
        totals_every:
          type: integer
          description: Ask for the total. Less often keeps a big table moving. In
            the rounds between, children only call.
          enum:
          - 1
          - 2
          - 3
          default: 1
        bonus:
          type: string
          description: BONUS cards.
          enum:
          - usual
          - calm
          - race
          - 'off'
          default: usual
        bonus_value:
          type: string
          description: A BONUS card is worth.
          enum:
          - 1/4
          - 1/2
          - '1'
          default: 1/4
      additionalProperties: false
    FraxOwn:
      type: object
      properties:
        seat:
          type: integer
        task:
          type: string
          enum:
          - wait
          - play
          - call
          - total
          - join
          - question
          - check
          - guide
          - next
        hand:
          type: array
          items:
            $ref: '#/components/schemas/PlayingCard'
        bars:
          type: boolean
        call:
          anyOf:
          - type: string
            enum:
            - score
            - fail
          - type: 'null'
        total:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        was_not_sure:
          type: boolean
        piles:
          type: array
          items:
            $ref: '#/components/schemas/FraxPile'
        guide:
          anyOf:
          - $ref: '#/components/schemas/FraxGuide'
          - type: 'null'
        review:
          anyOf:
          - $ref: '#/components/schemas/FraxReview'
          - type: 'null'
        record:
          $ref: '#/components/schemas/FraxRecord'
        score:
          $ref: '#/components/schemas/Fraction'
        feats:
          anyOf:
          - $ref: '#/components/schemas/FraxFeats'
          - type: 'null'
          description: 'at the end: sooner, they would tell a child whether a step
            was right'
        question:
          anyOf:
          - $ref: '#/components/schemas/FraxQuestion'
          - type: 'null'
        question_piles:
          type: array
          items:
            type: array
            items:
              type: integer
        example:
          anyOf:
          - $ref: '#/components/schemas/FraxMiss'
          - type: 'null'
          description: to show worked out, while the child is being helped
        working:
          anyOf:
          - $ref: '#/components/schemas/FraxWorking'
          - type: 'null'
          description: to check
        calls_towards_bonus:
          type: integer
      required:
      - seat
      - task
      - hand
      - bars
      - call
      - total
      - was_not_sure
      - piles
      - guide
      - review
      - record
      - score
      - feats
      - question
      - question_piles
      - example
      - working
      - calls_towards_bonus
    FraxPartsCountedEvent:
      type: object
      description: 'In the guided sum: how many parts of size 1/`common` are in `card`,
        or in all the cards when it is None.'
      properties:
        kind:
          type: string
          const: parts-counted
        seat:
          type: integer
        card:
          anyOf:
          - $ref: '#/components/schemas/PlayingCard'
          - type: 'null'
        common:
          type: integer
        parts:
          type: integer
      required:
      - kind
      - seat
      - card
      - common
      - parts
    FraxPassedEvent:
      type: object
      properties:
        kind:
          type: string
          const: passed
        seat:
          type: integer
      required:
      - kind
      - seat
    FraxPickGoalTeacherMove:
      type: object
      description: The teacher's goal for the next round. None leaves it to the GOAL
        pile.
      properties:
        kind:
          type: string
          const: pick-goal
        goal:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
      required:
      - kind
    FraxPictureReadEvent:
      type: object
      description: One reading stands for every card on the table with the same picture.
      properties:
        kind:
          type: string
          const: picture-read
        seat:
          type: integer
        card:
          $ref: '#/components/schemas/PlayingCard'
        reading:
          $ref: '#/components/schemas/Fraction'
        helped:
          type: boolean
      required:
      - kind
      - seat
      - card
      - reading
      - helped
    FraxPile:
      type: object
      description: Cards that a child has joined, with the value they gave. An unread
        picture has none.
      properties:
        number:
          type: integer
        cards:
          type: array
          items:
            $ref: '#/components/schemas/PlayingCard'
        value:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
      required:
      - number
      - cards
      - value
    FraxPlayCardMove:
      type: object
      properties:
        kind:
          type: string
          const: play-card
        card:
          type: integer
          description: its place in the hand
      required:
      - kind
      - card
    FraxQuestion:
      type: object
      description: '`Question(QuestionKind.SUM, ("3/4", "1/2"))`. It holds nothing
        that the child may not see.'
      properties:
        kind:
          type: string
          enum:
          - picture
          - place
          - compare
          - rename
          - mixed
          - improper
          - sum
          - difference
          - estimate
          - colour
        given:
          type: array
          items:
            type: string
          description: 'numbers as written, or picture cards: "5 dots, 3 filled"'
        parts:
          anyOf:
          - type: integer
          - type: 'null'
          description: to a whole, on a number line
        wholes:
          anyOf:
          - type: integer
          - type: 'null'
          description: on a number line
        bottom:
          anyOf:
          - type: integer
          - type: 'null'
          description: to rename with
        goal:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        squares:
          type: array
          items:
            $ref: '#/components/schemas/FraxSquare'
          description: the child is the first seat
      required:
      - kind
      - given
      - parts
      - wholes
      - bottom
      - goal
      - squares
    FraxReadPictureMove:
      type: object
      properties:
        kind:
          type: string
          const: read-picture
        pile:
          type: integer
        reading:
          $ref: '#/components/schemas/Fraction'
      required:
      - kind
      - pile
      - reading
    FraxReadiedEvent:
      type: object
      properties:
        kind:
          type: string
          const: readied
        seat:
          type: integer
      required:
      - kind
      - seat
    FraxReadiness:
      type: object
      description: The defaults are a child of whom nothing is known. No classmate's
        view may depend on it.
      properties:
        abilities:
          type: array
          items:
            type: array
            prefixItems:
            - type: string
            - type: number
            minItems: 2
            maxItems: 2
        named:
          type: array
          items:
            type: string
          description: pattern ids, the strongest first
        suspected:
          type: array
          items:
            type: string
        rung:
          anyOf:
          - type: integer
          - type: 'null'
          description: of FRAX's fitted step, from 1 to 5
        height:
          anyOf:
          - type: integer
          - type: 'null'
          description: where on that rung their last fitted step left them, if they
            have had one
        highest_rung:
          anyOf:
          - type: integer
          - type: 'null'
        has_bars:
          type: boolean
        erred:
          type: array
          items:
            $ref: '#/components/schemas/FraxErred'
          description: for each pattern that is named or suspected
        glimpsed:
          type: array
          items:
            type: string
          description: patterns of totals and calls that have just shown, too seldom
            to be suspected
      required:
      - abilities
      - named
      - suspected
      - rung
      - height
      - highest_rung
      - has_bars
      - erred
      - glimpsed
    FraxRecord:
      type: object
      description: What a seat's claims have earned. Only that child sees it.
      properties:
        bonus:
          type: integer
        strikes:
          type: integer
        benched:
          type: integer
          description: rounds left
      required:
      - bonus
      - strikes
      - benched
    FraxResult:
      type: object
      properties:
        total:
          $ref: '#/components/schemas/Fraction'
        scores:
          type: boolean
        race_winner:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - total
      - scores
      - race_winner
    FraxReview:
      type: object
      description: How a child's own answer went. None stands for an answer not given.
      properties:
        call_is_right:
          anyOf:
          - type: boolean
          - type: 'null'
        total_is_right:
          anyOf:
          - type: boolean
          - type: 'null'
        guided_is_right:
          anyOf:
          - type: boolean
          - type: 'null'
        slip:
          anyOf:
          - $ref: '#/components/schemas/FraxSlip'
          - type: 'null'
        record_before:
          $ref: '#/components/schemas/FraxRecord'
        question:
          anyOf:
          - $ref: '#/components/schemas/FraxQuestion'
          - type: 'null'
        answer:
          anyOf:
          - type: string
          - type: 'null'
        answer_is_right:
          anyOf:
          - type: boolean
          - type: 'null'
        pattern:
          type: string
          description: that explains a wrong answer
        checked:
          anyOf:
          - $ref: '#/components/schemas/FraxChecked'
          - type: 'null'
        awards:
          type: array
          items:
            type: string
            enum:
            - answer
            - lucky
            - calls
            - fair-share
            - check
      required:
      - call_is_right
      - total_is_right
      - guided_is_right
      - slip
      - record_before
      - question
      - answer
      - answer_is_right
      - pattern
      - checked
      - awards
    FraxRoundJudgedEvent:
      type: object
      properties:
        kind:
          type: string
          const: round-judged
        total:
          $ref: '#/components/schemas/Fraction'
        scores:
          type: boolean
        records:
          type: array
          items:
            $ref: '#/components/schemas/FraxRecord'
          description: by seat, afterwards
        awards:
          type: array
          items:
            type: array
            items:
              type: string
              enum:
              - answer
              - lucky
              - calls
              - fair-share
              - check
          description: by seat, under the Classroom rules
      required:
      - kind
      - total
      - scores
      - records
      - awards
    FraxRoundOpenedEvent:
      type: object
      properties:
        kind:
          type: string
          const: round-opened
        round:
          type: integer
        goal:
          $ref: '#/components/schemas/Fraction'
        target:
          $ref: '#/components/schemas/Fraction'
          description: for the shared total
        picked:
          type: boolean
          description: by the teacher, so no GOAL card left the pile
      required:
      - kind
      - round
      - goal
      - target
      - picked
    FraxSeatChangedEvent:
      type: object
      description: The seat has passed to another player, and what was the last one's
        own is forgotten.
      properties:
        kind:
          type: string
          const: seat-changed
        seat:
          type: integer
      required:
      - kind
      - seat
    FraxShowBarsTeacherMove:
      type: object
      description: The teacher turns fraction bars on or off for one child.
      properties:
        kind:
          type: string
          const: show-bars
        seat:
          type: integer
        'on':
          type: boolean
      required:
      - kind
      - seat
      - 'on'
    FraxSlip:
      type: object
      description: 'A child''s first wrong step in a round: a picture misread, or
        two numbers added wrongly.'
      properties:
        typed:
          $ref: '#/components/schemas/Fraction'
        card:
          anyOf:
          - $ref: '#/components/schemas/PlayingCard'
          - type: 'null'
        addends:
          type: array
          items:
            $ref: '#/components/schemas/Fraction'
      required:
      - typed
      - card
      - addends
    FraxSquare:
      type: string
      description: 'A letter a section: "AB." is thirds, with one each for the first
        two seats and one free.'
    FraxStep:
      type: object
      description: A child's one question in a round.
      properties:
        question:
          $ref: '#/components/schemas/FraxQuestion'
        rung:
          type: integer
          description: 0 for a picture, which is on no rung
        piles:
          type: array
          items:
            type: array
            items:
              type: integer
          description: for each number given, the seats whose cards make it
        has_bars:
          type: boolean
          description: as part of the question
      required:
      - question
      - rung
      - piles
      - has_bars
    FraxStepAnsweredEvent:
      type: object
      properties:
        kind:
          type: string
          const: step-answered
        seat:
          type: integer
        answer:
          type: string
        helped:
          type: boolean
      required:
      - kind
      - seat
      - answer
      - helped
    FraxStepAskedEvent:
      type: object
      properties:
        kind:
          type: string
          const: step-asked
        seat:
          type: integer
        step:
          $ref: '#/components/schemas/FraxStep'
      required:
      - kind
      - seat
      - step
    FraxTeacherMove:
      oneOf:
      - $ref: '#/components/schemas/FraxPickGoalTeacherMove'
      - $ref: '#/components/schemas/FraxShowBarsTeacherMove'
      discriminator:
        propertyName: kind
        mapping:
          pick-goal: '#/components/schemas/FraxPickGoalTeacherMove'
          show-bars: '#/components/schemas/FraxShowBarsTeacherMove'
    FraxTotalledEvent:
      type: object
      description: Completes a claim. When `joined`, it repeats the total of the Joined
        just before it.
      properties:
        kind:
          type: string
          const: totalled
        seat:
          type: integer
        total:
          $ref: '#/components/schemas/Fraction'
        joined:
          type: boolean
        helped:
          type: boolean
      required:
      - kind
      - seat
      - total
      - joined
      - helped
    FraxView:
      type: object
      properties:
        stage:
          type: string
          enum:
          - deal
          - play
          - answer
          - result
          - over
        round:
          type: integer
        last_round:
          anyOf:
          - type: integer
          - type: 'null'
        goal:
          $ref: '#/components/schemas/Fraction'
        asks_total:
          type: boolean
        bonus:
          type: string
          enum:
          - calm
          - race
          - 'off'
        bonus_value:
          $ref: '#/components/schemas/Fraction'
        first_seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: these two in turn-based play
        turn:
          anyOf:
          - type: integer
          - type: 'null'
        cards:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/PlayingCard'
            - type: 'null'
          description: by seat, where face up to this viewer
        won:
          type: array
          items:
            $ref: '#/components/schemas/Fraction'
        shared_total:
          $ref: '#/components/schemas/Fraction'
        target:
          $ref: '#/components/schemas/Fraction'
        only_bottom:
          anyOf:
          - type: integer
          - type: 'null'
          description: of a deck with one denominator
        result:
          anyOf:
          - $ref: '#/components/schemas/FraxResult'
          - type: 'null'
        winners:
          type: array
          items:
            type: integer
        winning_score:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        own:
          anyOf:
          - $ref: '#/components/schemas/FraxOwn'
          - type: 'null'
        is_classroom:
          type: boolean
        computers:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/FraxComputerClaim'
            - type: 'null'
          description: by seat, under the Classroom rules
        advice:
          anyOf:
          - type: string
            enum:
            - leave-room
            - play-bigger
          - type: 'null'
      required:
      - stage
      - round
      - last_round
      - goal
      - asks_total
      - bonus
      - bonus_value
      - first_seat
      - turn
      - cards
      - won
      - shared_total
      - target
      - only_bottom
      - result
      - winners
      - winning_score
      - own
      - is_classroom
      - computers
      - advice
    FraxWelcomedEvent:
      type: object
      properties:
        kind:
          type: string
          const: welcomed
        seat:
          type: integer
        readiness:
          $ref: '#/components/schemas/FraxReadiness'
      required:
      - kind
      - seat
      - readiness
    FraxWorking:
      type: object
      properties:
        seat:
          type: integer
        question:
          $ref: '#/components/schemas/FraxQuestion'
        answer:
          type: string
      required:
      - seat
      - question
      - answer
    FraxWorkingCheckedEvent:
      type: object
      properties:
        kind:
          type: string
          const: working-checked
        seat:
          type: integer
        said_right:
          type: boolean
      required:
      - kind
      - seat
      - said_right
    FraxWorkingShownEvent:
      type: object
      properties:
        kind:
          type: string
          const: working-shown
        working:
          $ref: '#/components/schemas/FraxWorking'
      required:
      - kind
      - working
    LearnPageAnswerMove:
      type: object
      description: The answer to the seat's question, as the child gave it.
      properties:
        kind:
          type: string
          const: answer
        answer:
          type: string
      required:
      - kind
      - answer
    LearnPageAskedEvent:
      type: object
      properties:
        kind:
          type: string
          const: asked
        question:
          $ref: '#/components/schemas/LearnPageQuestion'
      required:
      - kind
      - question
    LearnPageDeviceTakenEvent:
      type: object
      description: The seat's child has been passed a shared device, and their time
        to answer starts here.
      properties:
        kind:
          type: string
          const: device-taken
        seat:
          type: integer
      required:
      - kind
      - seat
    LearnPageEndedEvent:
      type: object
      properties:
        kind:
          type: string
          const: ended
        is_complete:
          type: boolean
        not_reached:
          type: array
          items:
            $ref: '#/components/schemas/LearnPageNotReached'
      required:
      - kind
      - is_complete
      - not_reached
    LearnPageErred:
      type: object
      description: A form in which a pattern has shown, with the hardest denominators.
        Other kinds of question can't clear it.
      properties:
        pattern:
          type: string
        form:
          type: string
          description: these two are as `games.rules.patterns.kind_of` gives them
        bottoms:
          type: integer
      required:
      - pattern
      - form
      - bottoms
    LearnPageEvent:
      oneOf:
      - $ref: '#/components/schemas/LearnPageSatDownEvent'
      - $ref: '#/components/schemas/LearnPageAskedEvent'
      - $ref: '#/components/schemas/LearnPageRepliedEvent'
      - $ref: '#/components/schemas/LearnPageFinishAskedEvent'
      - $ref: '#/components/schemas/LearnPageEndedEvent'
      - $ref: '#/components/schemas/LearnPageSeatChangedEvent'
      - $ref: '#/components/schemas/LearnPageDeviceTakenEvent'
      discriminator:
        propertyName: kind
        mapping:
          sat-down: '#/components/schemas/LearnPageSatDownEvent'
          asked: '#/components/schemas/LearnPageAskedEvent'
          replied: '#/components/schemas/LearnPageRepliedEvent'
          finish-asked: '#/components/schemas/LearnPageFinishAskedEvent'
          ended: '#/components/schemas/LearnPageEndedEvent'
          seat-changed: '#/components/schemas/LearnPageSeatChangedEvent'
          device-taken: '#/components/schemas/LearnPageDeviceTakenEvent'
    LearnPageFinishAskedEvent:
      type: object
      properties:
        kind:
          type: string
          const: finish-asked
      required:
      - kind
    LearnPageMove:
      oneOf:
      - $ref: '#/components/schemas/LearnPageAnswerMove'
      - $ref: '#/components/schemas/LearnPageNotSureMove'
      - $ref: '#/components/schemas/LearnPageNextMove'
      discriminator:
        propertyName: kind
        mapping:
          answer: '#/components/schemas/LearnPageAnswerMove'
          not-sure: '#/components/schemas/LearnPageNotSureMove'
          next: '#/components/schemas/LearnPageNextMove'
    LearnPageNextMove:
      type: object
      description: Leaves a result.
      properties:
        kind:
          type: string
          const: next
      required:
      - kind
    LearnPageNotReached:
      type: object
      properties:
        skill:
          type: string
        because:
          type: string
          description: the earlier skill that isn't there yet
      required:
      - skill
      - because
    LearnPageNotSureMove:
      type: object
      description: Gives no answer, and costs nothing. In FRAX it opens the guided
        sum.
      properties:
        kind:
          type: string
          const: not-sure
      required:
      - kind
    LearnPageOptions:
      type: object
      properties:
        page:
          type: string
          description: Page. The page stays beside its questions, so reports count
            the answers as helped.
          enum:
          - what-is-a-fraction
          - cards
          - number-line
          - equivalent
          - comparing
          - adding-like
          - adding-unlike
          - mixed-numbers
          - subtracting
          default: what-is-a-fraction
      additionalProperties: false
    LearnPageOwn:
      type: object
      properties:
        question:
          anyOf:
          - $ref: '#/components/schemas/LearnPageQuestion'
          - type: 'null'
        marked:
          anyOf:
          - $ref: '#/components/schemas/LearnPageReply'
          - type: 'null'
        has_bars:
          type: boolean
      required:
      - question
      - marked
      - has_bars
    LearnPageQuestion:
      type: object
      description: '`Question(QuestionKind.SUM, ("3/4", "1/2"))`. It holds nothing
        that the child may not see.'
      properties:
        kind:
          type: string
          enum:
          - picture
          - place
          - compare
          - rename
          - mixed
          - improper
          - sum
          - difference
          - estimate
          - colour
        given:
          type: array
          items:
            type: string
          description: 'numbers as written, or picture cards: "5 dots, 3 filled"'
        parts:
          anyOf:
          - type: integer
          - type: 'null'
          description: to a whole, on a number line
        wholes:
          anyOf:
          - type: integer
          - type: 'null'
          description: on a number line
        bottom:
          anyOf:
          - type: integer
          - type: 'null'
          description: to rename with
        goal:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        squares:
          type: array
          items:
            $ref: '#/components/schemas/LearnPageSquare'
          description: the child is the first seat
      required:
      - kind
      - given
      - parts
      - wholes
      - bottom
      - goal
      - squares
    LearnPageReadiness:
      type: object
      description: The defaults are a child of whom nothing is known. No classmate's
        view may depend on it.
      properties:
        abilities:
          type: array
          items:
            type: array
            prefixItems:
            - type: string
            - type: number
            minItems: 2
            maxItems: 2
        named:
          type: array
          items:
            type: string
          description: pattern ids, the strongest first
        suspected:
          type: array
          items:
            type: string
        rung:
          anyOf:
          - type: integer
          - type: 'null'
          description: of FRAX's fitted step, from 1 to 5
        height:
          anyOf:
          - type: integer
          - type: 'null'
          description: where on that rung their last fitted step left them, if they
            have had one
        highest_rung:
          anyOf:
          - type: integer
          - type: 'null'
        has_bars:
          type: boolean
        erred:
          type: array
          items:
            $ref: '#/components/schemas/LearnPageErred'
          description: for each pattern that is named or suspected
        glimpsed:
          type: array
          items:
            type: string
          description: patterns of totals and calls that have just shown, too seldom
            to be suspected
      required:
      - abilities
      - named
      - suspected
      - rung
      - height
      - highest_rung
      - has_bars
      - erred
      - glimpsed
    LearnPageRepliedEvent:
      type: object
      properties:
        kind:
          type: string
          const: replied
        answer:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - kind
      - answer
    LearnPageReply:
      type: object
      properties:
        question:
          $ref: '#/components/schemas/LearnPageQuestion'
        answer:
          anyOf:
          - type: string
          - type: 'null'
          description: None is "I'm not sure"
      required:
      - question
      - answer
    LearnPageSatDownEvent:
      type: object
      properties:
        kind:
          type: string
          const: sat-down
        readiness:
          $ref: '#/components/schemas/LearnPageReadiness'
      required:
      - kind
      - readiness
    LearnPageSeatChangedEvent:
      type: object
      description: The seat has passed to another player, and what was the last one's
        own is forgotten.
      properties:
        kind:
          type: string
          const: seat-changed
        seat:
          type: integer
      required:
      - kind
      - seat
    LearnPageSquare:
      type: string
      description: 'A letter a section: "AB." is thirds, with one each for the first
        two seats and one free.'
    LearnPageView:
      type: object
      properties:
        answered:
          type: integer
        most:
          type: integer
          description: questions in all; it may end sooner
        is_over:
          type: boolean
        question:
          anyOf:
          - $ref: '#/components/schemas/LearnPageQuestion'
          - type: 'null'
          description: for whoever watches
        own:
          anyOf:
          - $ref: '#/components/schemas/LearnPageOwn'
          - type: 'null'
        is_quiz:
          type: boolean
        page:
          type: string
          description: the learn page that is shown beside the questions
      required:
      - answered
      - most
      - is_over
      - question
      - own
      - is_quiz
      - page
    MatchBarsGivenEvent:
      type: object
      description: The bars that "I'm not sure" brings are always on for this child.
      properties:
        kind:
          type: string
          const: bars-given
        seat:
          type: integer
      required:
      - kind
      - seat
    MatchDealtEvent:
      type: object
      properties:
        kind:
          type: string
          const: dealt
        round:
          type: integer
        cards:
          type: array
          items:
            $ref: '#/components/schemas/PlayingCard'
      required:
      - kind
      - round
      - cards
    MatchDeviceTakenEvent:
      type: object
      description: The seat's child has been passed a shared device, and their time
        to answer starts here.
      properties:
        kind:
          type: string
          const: device-taken
        seat:
          type: integer
      required:
      - kind
      - seat
    MatchEndedEvent:
      type: object
      properties:
        kind:
          type: string
          const: ended
      required:
      - kind
    MatchEvent:
      oneOf:
      - $ref: '#/components/schemas/MatchDealtEvent'
      - $ref: '#/components/schemas/MatchTurnBegunEvent'
      - $ref: '#/components/schemas/MatchPickedEvent'
      - $ref: '#/components/schemas/MatchPictureReadEvent'
      - $ref: '#/components/schemas/MatchReadingSkippedEvent'
      - $ref: '#/components/schemas/MatchJudgedEvent'
      - $ref: '#/components/schemas/MatchTurnSettledEvent'
      - $ref: '#/components/schemas/MatchNotSureSaidEvent'
      - $ref: '#/components/schemas/MatchPassedEvent'
      - $ref: '#/components/schemas/MatchReadiedEvent'
      - $ref: '#/components/schemas/MatchFinishAskedEvent'
      - $ref: '#/components/schemas/MatchEndedEvent'
      - $ref: '#/components/schemas/MatchBarsGivenEvent'
      - $ref: '#/components/schemas/MatchSeatChangedEvent'
      - $ref: '#/components/schemas/MatchDeviceTakenEvent'
      discriminator:
        propertyName: kind
        mapping:
          dealt: '#/components/schemas/MatchDealtEvent'
          turn-begun: '#/components/schemas/MatchTurnBegunEvent'
          picked: '#/components/schemas/MatchPickedEvent'
          picture-read: '#/components/schemas/MatchPictureReadEvent'
          reading-skipped: '#/components/schemas/MatchReadingSkippedEvent'
          judged: '#/components/schemas/MatchJudgedEvent'
          turn-settled: '#/components/schemas/MatchTurnSettledEvent'
          not-sure-said: '#/components/schemas/MatchNotSureSaidEvent'
          passed: '#/components/schemas/MatchPassedEvent'
          readied: '#/components/schemas/MatchReadiedEvent'
          finish-asked: '#/components/schemas/MatchFinishAskedEvent'
          ended: '#/components/schemas/MatchEndedEvent'
          bars-given: '#/components/schemas/MatchBarsGivenEvent'
          seat-changed: '#/components/schemas/MatchSeatChangedEvent'
          device-taken: '#/components/schemas/MatchDeviceTakenEvent'
    MatchFinishAskedEvent:
      type: object
      properties:
        kind:
          type: string
          const: finish-asked
      required:
      - kind
    MatchJudgeMove:
      type: object
      properties:
        kind:
          type: string
          const: judge
        equal:
          type: boolean
      required:
      - kind
      - equal
    MatchJudgedEvent:
      type: object
      properties:
        kind:
          type: string
          const: judged
        seat:
          type: integer
        equal:
          type: boolean
        helped:
          type: boolean
      required:
      - kind
      - seat
      - equal
      - helped
    MatchMove:
      oneOf:
      - $ref: '#/components/schemas/MatchPickMove'
      - $ref: '#/components/schemas/MatchReadPictureMove'
      - $ref: '#/components/schemas/MatchJudgeMove'
      - $ref: '#/components/schemas/MatchNotSureMove'
      - $ref: '#/components/schemas/MatchNextMove'
      discriminator:
        propertyName: kind
        mapping:
          pick: '#/components/schemas/MatchPickMove'
          read-picture: '#/components/schemas/MatchReadPictureMove'
          judge: '#/components/schemas/MatchJudgeMove'
          not-sure: '#/components/schemas/MatchNotSureMove'
          next: '#/components/schemas/MatchNextMove'
    MatchNextMove:
      type: object
      description: Leaves a result.
      properties:
        kind:
          type: string
          const: next
      required:
      - kind
    MatchNotSureMove:
      type: object
      description: Costs nothing, and asks the same question again with help showing.
      properties:
        kind:
          type: string
          const: not-sure
      required:
      - kind
    MatchNotSureSaidEvent:
      type: object
      properties:
        kind:
          type: string
          const: not-sure-said
        seat:
          type: integer
      required:
      - kind
      - seat
    MatchOptions:
      type: object
      properties:
        level:
          type: string
          description: Pairs.
          enum:
          - easy
          - medium
          - hard
          default: medium
        face_down:
          type: boolean
          description: Face down, as a memory game.
          default: false
        pairs:
          type: integer
          description: Pairs on a board.
          enum:
          - 4
          - 6
          - 8
          default: 6
        boards:
          type: integer
          description: Boards.
          minimum: 1
          maximum: 6
          default: 2
      additionalProperties: false
    MatchOwn:
      type: object
      properties:
        task:
          anyOf:
          - type: string
            enum:
            - pick
            - read
            - judge
            - next
          - type: 'null'
          description: None in the other player's turn
        tries:
          type: integer
        reading:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        says_equal:
          anyOf:
          - type: boolean
          - type: 'null'
        was_right:
          anyOf:
          - type: boolean
          - type: 'null'
        read_first_time:
          type: integer
        right_judgements:
          type: integer
        renamed_pairs:
          type: integer
        has_help:
          type: boolean
      required:
      - task
      - tries
      - reading
      - says_equal
      - was_right
      - read_first_time
      - right_judgements
      - renamed_pairs
      - has_help
    MatchPassedEvent:
      type: object
      properties:
        kind:
          type: string
          const: passed
        seat:
          type: integer
      required:
      - kind
      - seat
    MatchPickMove:
      type: object
      properties:
        kind:
          type: string
          const: pick
        place:
          type: integer
      required:
      - kind
      - place
    MatchPickedEvent:
      type: object
      properties:
        kind:
          type: string
          const: picked
        seat:
          type: integer
        place:
          type: integer
      required:
      - kind
      - seat
      - place
    MatchPictureReadEvent:
      type: object
      properties:
        kind:
          type: string
          const: picture-read
        seat:
          type: integer
        card:
          $ref: '#/components/schemas/PlayingCard'
        reading:
          $ref: '#/components/schemas/Fraction'
        helped:
          type: boolean
      required:
      - kind
      - seat
      - card
      - reading
      - helped
    MatchPlace:
      type: object
      properties:
        card:
          anyOf:
          - $ref: '#/components/schemas/PlayingCard'
          - type: 'null'
          description: None while it is face down
        owner:
          anyOf:
          - type: integer
          - type: 'null'
        is_picked:
          type: boolean
      required:
      - card
      - owner
      - is_picked
    MatchReadPictureMove:
      type: object
      properties:
        kind:
          type: string
          const: read-picture
        reading:
          $ref: '#/components/schemas/Fraction'
      required:
      - kind
      - reading
    MatchReadiedEvent:
      type: object
      properties:
        kind:
          type: string
          const: readied
        seat:
          type: integer
      required:
      - kind
      - seat
    MatchReadingSkippedEvent:
      type: object
      properties:
        kind:
          type: string
          const: reading-skipped
        seat:
          type: integer
      required:
      - kind
      - seat
    MatchSeatChangedEvent:
      type: object
      description: The seat has passed to another player, and what was the last one's
        own is forgotten.
      properties:
        kind:
          type: string
          const: seat-changed
        seat:
          type: integer
      required:
      - kind
      - seat
    MatchTurnBegunEvent:
      type: object
      properties:
        kind:
          type: string
          const: turn-begun
        seat:
          type: integer
      required:
      - kind
      - seat
    MatchTurnSettledEvent:
      type: object
      properties:
        kind:
          type: string
          const: turn-settled
        is_kept:
          type: boolean
      required:
      - kind
      - is_kept
    MatchView:
      type: object
      properties:
        round:
          type: integer
        face_down:
          type: boolean
        turn:
          type: integer
        places:
          type: array
          items:
            $ref: '#/components/schemas/MatchPlace'
        picked:
          type: array
          items:
            $ref: '#/components/schemas/PlayingCard'
        is_kept:
          anyOf:
          - type: boolean
          - type: 'null'
        seen:
          type: array
          items:
            type: array
            prefixItems:
            - type: integer
            - $ref: '#/components/schemas/PlayingCard'
            minItems: 2
            maxItems: 2
        pairs:
          type: array
          items:
            type: integer
        is_over:
          type: boolean
        winners:
          type: array
          items:
            type: integer
        own:
          anyOf:
          - $ref: '#/components/schemas/MatchOwn'
          - type: 'null'
      required:
      - round
      - face_down
      - turn
      - places
      - picked
      - is_kept
      - seen
      - pairs
      - is_over
      - winners
      - own
    PaperDeviceTakenEvent:
      type: object
      description: The seat's child has been passed a shared device, and their time
        to answer starts here.
      properties:
        kind:
          type: string
          const: device-taken
        seat:
          type: integer
      required:
      - kind
      - seat
    PaperEvent:
      oneOf:
      - $ref: '#/components/schemas/PaperWroteEvent'
      - $ref: '#/components/schemas/PaperSeatChangedEvent'
      - $ref: '#/components/schemas/PaperDeviceTakenEvent'
      discriminator:
        propertyName: kind
        mapping:
          wrote: '#/components/schemas/PaperWroteEvent'
          seat-changed: '#/components/schemas/PaperSeatChangedEvent'
          device-taken: '#/components/schemas/PaperDeviceTakenEvent'
    PaperOptions:
      type: object
      properties: {}
      additionalProperties: false
    PaperQuestion:
      type: object
      description: '`Question(QuestionKind.SUM, ("3/4", "1/2"))`. It holds nothing
        that the child may not see.'
      properties:
        kind:
          type: string
          enum:
          - picture
          - place
          - compare
          - rename
          - mixed
          - improper
          - sum
          - difference
          - estimate
          - colour
        given:
          type: array
          items:
            type: string
          description: 'numbers as written, or picture cards: "5 dots, 3 filled"'
        parts:
          anyOf:
          - type: integer
          - type: 'null'
          description: to a whole, on a number line
        wholes:
          anyOf:
          - type: integer
          - type: 'null'
          description: on a number line
        bottom:
          anyOf:
          - type: integer
          - type: 'null'
          description: to rename with
        goal:
          anyOf:
          - $ref: '#/components/schemas/Fraction'
          - type: 'null'
        squares:
          type: array
          items:
            $ref: '#/components/schemas/PaperSquare'
          description: the child is the first seat
      required:
      - kind
      - given
      - parts
      - wholes
      - bottom
      - goal
      - squares
    PaperSeatChangedEvent:
      type: object
      description: The seat has passed to another player, and what was the last one's
        own is forgotten.
      properties:
        kind:
          type: string
          const: seat-changed
        seat:
          type: integer
      required:
      - kind
      - seat
    PaperSquare:
      type: string
      description: 'A letter a section: "AB." is thirds, with one each for the first
        two seats and one free.'
    PaperView:
      type: object
      description: How far the recording has got.
      properties:
        answers:
          type: integer
        is_complete:
          type: boolean
        recorded:
          type: integer
        number:
          type: integer
          description: of the latest question
      required:
      - answers
      - is_complete
      - recorded
      - number
    PaperWroteEvent:
      type: object
      description: What the child wrote for one question.
      properties:
        kind:
          type: string
          const: wrote
        number:
          type: integer
          description: its place on the paper, from 1
        question:
          $ref: '#/components/schemas/PaperQuestion'
        answer:
          type: string
          description: empty if it was left blank, and `?` for not sure
      required:
      - kind
      - number
      - question
      - answer
    PlayingCard:
      type: string
      description: A numeral card is its fraction. A picture card is described, since
        reading it is the task.
      examples:
      - 3/4
      - 5 dots, 3 filled
      - 6 slices, 1 left
    WarBarsGivenEvent:
      type: object
      description: The bars that "I'm not sure" brings are always on for this child.
      properties:
        kind:
          type: string
          const: bars-given
        seat:
          type: integer
      required:
      - kind
      - seat
    WarBattleSettledEvent:
      type: object
      properties:
        kind:
          type: string
          const: battle-settled
        taker:
          anyOf:
          - type: integer
          - type: 'null'
          description: None starts a war
      required:
      - kind
      - taker
    WarCardsTurnedEvent:
      type: object
      properties:
        kind:
          type: string
          const: cards-turned
        round:
          type: integer
      required:
      - kind
      - round
    WarCompareMove:
      type: object
      properties:
        kind:
          type: string
          const: compare
        larger:
          type: string
          enum:
          - first
          - second
          - equal
      required:
      - kind
      - larger
    WarComparedEvent:
      type: object
      properties:
        kind:
          type: string
          const: compared
        seat:
          type: integer
        larger:
          type: string
          enum:
          - first
          - second
          - equal
        helped:
          type: boolean
      required:
      - kind
      - seat
      - larger
      - helped
    WarDealtEvent:
      type: object
      properties:
        kind:
          type: string
          const: dealt
        pairs:
          type: array
          items:
            type: array
            prefixItems:
            - $ref: '#/components/schemas/PlayingCard'
            - $ref: '#/components/schemas/PlayingCard'
            minItems: 2
            maxItems: 2
      required:
      - kind
      - pairs
    WarDeviceTakenEvent:
      type: object
      description: The seat's child has been passed a shared device, and their time
        to answer starts here.
      properties:
        kind:
          type: string
          const: device-taken
        seat:
          type: integer
      required:
      - kind
      - seat
    WarEndedEvent:
      type: object
      properties:
        kind:
          type: string
          const: ended
      required:
      - kind
    WarEvent:
      oneOf:
      - $ref: '#/components/schemas/WarDealtEvent'
      - $ref: '#/components/schemas/WarCardsTurnedEvent'
      - $ref: '#/components/schemas/WarComparedEvent'
      - $ref: '#/components/schemas/WarBattleSettledEvent'
      - $ref: '#/components/schemas/WarNotSureSaidEvent'
      - $ref: '#/components/schemas/WarPassedEvent'
      - $ref: '#/components/schemas/WarReadiedEvent'
      - $ref: '#/components/schemas/WarFinishAskedEvent'
      - $ref: '#/components/schemas/WarEndedEvent'
      - $ref: '#/components/schemas/WarBarsGivenEvent'
      - $ref: '#/components/schemas/WarSeatChangedEvent'
      - $ref: '#/components/schemas/WarDeviceTakenEvent'
      discriminator:
        propertyName: kind
        mapping:
          dealt: '#/components/schemas/WarDealtEvent'
          cards-turned: '#/components/schemas/WarCardsTurnedEvent'
          compared: '#/components/schemas/WarComparedEvent'
          battle-settled: '#/components/schemas/WarBattleSettledEvent'
          not-sure-said: '#/components/schemas/WarNotSureSaidEvent'
          passed: '#/components/schemas/WarPassedEvent'
          readied: '#/components/schemas/WarReadiedEvent'
          finish-asked: '#/components/schemas/WarFinishAskedEvent'
          ended: '#/components/schemas/WarEndedEvent'
          bars-given: '#/components/schemas/WarBarsGivenEvent'
          seat-changed: '#/components/schemas/WarSeatChangedEvent'
          device-taken: '#/components/schemas/WarDeviceTakenEvent'
    WarFeats:
      type: object
      properties:
        right:
          type: integer
        run:
          type: integer
        best_run:
          type: integer
        equals_spotted:
          type: integer
      required:
      - right
      - run
      - best_run
      - equals_spotted
    WarFinishAskedEvent:
      type: object
      properties:
        kind:
          type: string
          const: finish-asked
      required:
      - kind
    WarMove:
      oneOf:
      - $ref: '#/components/schemas/WarCompareMove'
      - $ref: '#/components/schemas/WarNotSureMove'
      - $ref: '#/components/schemas/WarNextMove'
      discriminator:
        propertyName: kind
        mapping:
          compare: '#/components/schemas/WarCompareMove'
          not-sure: '#/components/schemas/WarNotSureMove'
          next: '#/components/schemas/WarNextMove'
    WarNextMove:
      type: object
      description: Leaves a result.
      properties:
        kind:
          type: string
          const: next
      required:
      - kind
    WarNotSureMove:
      type: object
      description: Costs nothing, and asks the same question again with help showing.
      properties:
        kind:
          type: string
          const: not-sure
      required:
      - kind
    WarNotSureSaidEvent:
      type: object
      properties:
        kind:
          type: string
          const: not-sure-said
        seat:
          type: integer
      required:
      - kind
      - seat
    WarOptions:
      type: object
      properties:
        level:
          type: string
          description: Cards.
          enum:
          - easy
          - medium
          - hard
          default: medium
        battles:
          type: integer
          description: Battles.
          minimum: 1
          maximum: 40
          default: 13
        with_pictures:
          type: boolean
          description: Mix in dots and pizzas. Pictures make comparing easier. Numerals
            alone show more of how a child thinks.
          default: false
      additionalProperties: false
    WarOwn:
      type: object
      properties:
        is_asked:
          type: boolean
        answer:
          anyOf:
          - type: string
            enum:
            - first
            - second
            - equal
          - type: 'null'
        has_help:
          type: boolean
        feats:
          $ref: '#/components/schemas/WarFeats'
      required:
      - is_asked
      - answer
      - has_help
      - feats
    WarPassedEvent:
      type: object
      properties:
        kind:
          type: string
          const: passed
        seat:
          type: integer
      required:
      - kind
      - seat
    WarReadiedEvent:
      type: object
      properties:
        kind:
          type: string
          const: readied
        seat:
          type: integer
      required:
      - kind
      - seat
    WarSeatChangedEvent:
      type: object
      description: The seat has passed to another player, and what was the last one's
        own is forgotten.
      properties:
        kind:
          type: string
          const: seat-changed
        seat:
          type: integer
      required:
      - kind
      - seat
    WarView:
      type: object
      properties:
        stage:
          type: string
          enum:
          - compare
          - result
          - over
        round:
          type: integer
        cards:
          type: array
          items:
            $ref: '#/components/schemas/PlayingCard'
          description: by seat
        pot:
          type: integer
        larger:
          anyOf:
          - type: string
            enum:
            - first
            - second
            - equal
          - type: 'null'
          description: these two once both have answered
        taker:
          anyOf:
          - type: integer
          - type: 'null'
        won:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
        own:
          anyOf:
          - $ref: '#/components/schemas/WarOwn'
          - type: 'null'
      required:
      - stage
      - round
      - cards
      - pot
      - larger
      - taker
      - won
      - winners
      - own
  securitySchemes:
    TeacherToken:
      type: http
      scheme: bearer
      description: From Account → API tokens.
    StudentToken:
      type: http
      scheme: bearer
      description: From signing a student in.
tags:
- name: account
  description: The teacher whose token it is.
- name: classes
  description: A teacher's own classes, and those that they co-teach.
- name: students
  description: The children whose present or last class is the teacher's.
- name: games
  description: What a session can be set to play.
- name: decks
  description: FRAX decks, and how they will play.
- name: sessions
  description: Live lessons and practice, with the teacher's controls.
- name: plans
  description: A class's unit, its lessons, and the groups that follow a lesson.
- name: matches
  description: A match is one game at one table.
- name: papers
  description: Printed check-ups and worksheets, with the answers typed in.
- name: reports
  description: Mastery and error patterns.
- name: school
  description: Running a whole school. Takes an administrator's token.
- name: me
  description: 'One student''s seat: all that a client or a bot needs. Takes a student''s
    token.'
